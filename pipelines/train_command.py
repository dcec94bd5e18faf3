"""Fine-tune a model with Trainer and LoRA."""

import argparse
from pathlib import Path
from typing import Any

from transformers import AutoModel, AutoProcessor, set_seed

from ..datasets_scripts import BUILDERS, load_dataset
from ..modeling_consum import ConSumModel
from ..modeling_piece import PieceModel
from ..shipped import checkpoint
from ..training.assembly import assemble
from ..training.fitting import SEED
from ..training.train import Recipe, train
from .counseling_pipeline import CounselingPipeline
from .note_formats import SUMMARY

ARCHITECTURES = {"consum": ConSumModel, "piece": PieceModel}
KEEP_RATE = 0.5  # PIECE's "50%"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", choices=ARCHITECTURES, required=True)
    parser.add_argument("--dataset", choices=BUILDERS, required=True)
    parser.add_argument("--data-dir", type=Path, help="the data's folder (default: download it)")
    parser.add_argument(
        "--output", type=Path, required=True, help="the new model's folder; a stopped run resumes from it"
    )
    parser.add_argument(
        "--max-steps", type=int, default=Recipe.max_steps, help="the writer's steps, in place of --epochs"
    )
    parser.add_argument("--epochs", type=float, default=Recipe.epochs, help="the writer's (default: %(default)s)")
    parser.add_argument("--learning-rate", type=float, default=Recipe.learning_rate, help="(default: %(default)s)")
    parser.add_argument("--max-summaries", type=int, help="train on a sample of this many summary windows")

    new = parser.add_argument_group("a new writer, instead of tuning the shipped one")
    new.add_argument("--backbone", help="a T5-like model for consum, a causal one for piece")
    new.add_argument(
        "--lora-layers", type=int, help="adapt only this many top layers of the stack that reads the input"
    )
    new.add_argument("--glove", type=Path, help="GloVe vectors in text format, for piece")
    new.add_argument("--tagger-steps", type=int, default=Recipe.tagger_steps, help="a new tagger's (default: 3 epochs)")
    tagger = new.add_mutually_exclusive_group()
    tagger.add_argument("--encoder", help="train a new tagger on this encoder")
    tagger.add_argument("--tagger", help="reuse the tagger of this thin checkpoint (default: the shipped one)")


def run(arguments: argparse.Namespace) -> int:
    if not arguments.backbone and (arguments.encoder or arguments.tagger or arguments.glove or arguments.lora_layers):
        raise ValueError("--encoder, --tagger, --glove and --lora-layers need --backbone.")
    if arguments.glove and arguments.model != "piece":
        raise ValueError("Only piece uses --glove.")
    if (arguments.output / "config.json").exists():
        raise FileExistsError(f"{arguments.output} holds a finished model. Choose another --output.")
    splits = load_dataset(arguments.dataset, arguments.data_dir)
    if "train" not in splits:
        raise ValueError(f"{arguments.dataset} is for measuring only: it has no training split.")

    set_seed(SEED)
    model, processor = _starting_point(arguments)
    recipe = Recipe(
        new_tagger=bool(arguments.encoder),
        keep_rate=KEEP_RATE if arguments.backbone else None,
        epochs=arguments.epochs,
        learning_rate=arguments.learning_rate,
        max_summaries=arguments.max_summaries,
        max_steps=arguments.max_steps,
        tagger_steps=arguments.tagger_steps,
    )
    train(model, processor, splits, recipe, arguments.output / "checkpoints")
    model.config.trained_on = list(dict.fromkeys([*getattr(model.config, "trained_on", ()), arguments.dataset]))
    if "facts" not in splits["train"].features:  # the writer has learnt only summaries
        model.config.default_format = SUMMARY
    CounselingPipeline(model=model, processor=processor).save_pretrained(arguments.output, thin=True)
    print(f"Saved to {arguments.output}")
    return 0


def _starting_point(arguments: argparse.Namespace) -> tuple[Any, Any]:
    shipped = checkpoint(arguments.model)
    if not arguments.backbone:
        return AutoModel.from_pretrained(shipped), AutoProcessor.from_pretrained(shipped)
    tagger = arguments.encoder or checkpoint(arguments.tagger or arguments.model)
    return assemble(
        ARCHITECTURES[arguments.model],
        arguments.backbone,
        tagger if arguments.encoder else AutoModel.from_pretrained(tagger),
        arguments.lora_layers,
        arguments.glove,
    )
