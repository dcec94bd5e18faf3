"""Fine-tune a model with Trainer, by LoRA or in full."""

import argparse
import hashlib
import json
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import torch
from transformers import AutoModel, AutoProcessor, set_seed

from ..datasets_scripts import load_dataset
from ..modeling_consum import ConSumModel
from ..modeling_piece import PieceModel
from ..shipped import checkpoint
from ..thin import ENCODERS
from ..training.assembly import assemble
from ..training.fitting import SEED
from ..training.recipe import Recipe
from ..training.requirements import require_labels
from ..training.resuming import unfinished_run
from ..training.train import train
from .counseling_pipeline import CounselingPipeline
from .note_formats import SUMMARY
from .outputs import make_private_folder
from .train_options import add_arguments, resolve

__all__ = ["add_arguments", "run"]

ARCHITECTURES = {"consum": ConSumModel, "piece": PieceModel}
Splits = Mapping[str, list[dict[str, Any]]]


def run(arguments: argparse.Namespace) -> int:
    options = resolve(arguments)
    splits = _read_splits(options)
    recipe = Recipe(**{field.name: getattr(options, field.name) for field in fields(Recipe)})
    make_private_folder(options.output)  # weights can repeat their training text
    with unfinished_run(options.output, _fingerprint(options, splits)) as checkpoints:
        set_seed(SEED)
        model, processor = _new_writer(options) if options.backbone else _trained_writer(options)
        if options.tuning == "full":
            model.unfreeze_writer(options.layers)
        processor.window_characters = options.window_characters or processor.window_characters
        model.to(torch.accelerator.current_accelerator(check_available=True) or "cpu")
        train(model, processor, splits, recipe, checkpoints)

        used = [options.dataset, *splits.keys() & {"exchanges"}]
        model.config.trained_on = list(dict.fromkeys([*getattr(model.config, "trained_on", ()), *used]))
        if not any(row.get("facts") for row in splits["train"]):  # the writer has learnt only summaries
            model.config.default_format = SUMMARY
            if options.encoder:
                print("The data has no facts, so the new tagger cannot pick sentences: use only the summary format.")
        CounselingPipeline(model=model, processor=processor).save_pretrained(options.output, thin=model.config.thin)
    print(f"Saved to {options.output}")
    return 0


def _read_splits(options: argparse.Namespace) -> Splits:
    """Bad data is refused here, before gigabytes of backbones are loaded."""
    found = load_dataset(options.dataset, options.data_dir)
    if "train" not in found:
        raise ValueError(f"{options.dataset} has no training split.")
    splits = {name: list(found[name]) for name in ("train", "validation") if name in found}
    require_labels(splits["train"], (), options.new_parts)
    if options.dataset == "corpus" or options.screen:
        splits["exchanges"] = list(load_dataset("exchanges")["train"])
    return splits


def _fingerprint(options: argparse.Namespace, splits: Splits) -> str:
    """A hash of all that decides the result."""
    ignored = ("run", "output", "data_dir", "save_steps")
    settings = {name: value for name, value in vars(options).items() if name not in ignored}
    return hashlib.sha256(json.dumps([settings, splits], default=str, sort_keys=True).encode()).hexdigest()


def _trained_writer(options: argparse.Namespace) -> tuple[Any, Any]:
    start = checkpoint(options.start or options.model)
    model = AutoModel.from_pretrained(start)
    if model.config.model_type != options.model:
        raise ValueError(f"{start} is not a {options.model} model.")
    if not model.config.thin and options.tuning == "lora":
        raise ValueError(f"{start} is a full export, which has no adapters. Pass --tuning full.")
    return model, AutoProcessor.from_pretrained(start)


def _new_writer(options: argparse.Namespace) -> tuple[Any, Any]:
    reuses = len(options.new_parts) < len(ENCODERS)
    return assemble(
        ARCHITECTURES[options.model],
        options.backbone,
        options.new_parts,
        AutoModel.from_pretrained(checkpoint(options.start or options.model)) if reuses else None,
        options.layers,
        options.glove,
        lora_rank=options.lora_rank if options.tuning == "lora" else 0,
        summary_decoding=options.summary_decoding,
    )
