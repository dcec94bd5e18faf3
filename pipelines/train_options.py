"""The options of `counselsum train`."""

import argparse
import math
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..training.presets import PAPERS
from ..training.recipe import WRITER_RANK, Recipe
from .loading import DATASETS

KEEP_RATE = 0.5  # PIECE's "50%"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    count, number, share = _positive(int), _positive(float), _positive(float, at_most=1)
    parser.add_argument("--model", choices=PAPERS, required=True)
    parser.add_argument("--dataset", choices=DATASETS, required=True)
    parser.add_argument("--data-dir", type=Path, help="the data's folder (default: download it)")
    parser.add_argument(
        "--output", type=Path, required=True, help="the new model's folder; a stopped run resumes from it"
    )
    parser.add_argument("--start", "--tagger", help="the checkpoint to tune or take parts from (default: shipped)")
    parser.add_argument("--preset", choices=["paper"], help="the settings of --model's paper; other options win")

    writer = parser.add_argument_group("the writer's training")
    writer.add_argument("--tuning", choices=["lora", "full"], help="adapters, or its own weights (default: lora)")
    writer.add_argument(
        "--layers", "--lora-layers", type=count, help="tune only this many top layers of the stack that reads the input"
    )
    writer.add_argument("--epochs", type=number, help=f"(default: {Recipe.epochs})")
    writer.add_argument("--max-steps", type=count, help="in place of --epochs")
    writer.add_argument("--patience", type=count, help="stop after this many epochs without a lower validation loss")
    writer.add_argument("--learning-rate", type=number, help=f"(default: {Recipe.learning_rate})")
    writer.add_argument(
        "--backbone-rate",
        type=number,
        help=f"for pretrained weights (default: --learning-rate if given, or else {Recipe.backbone_rate})",
    )
    writer.add_argument("--rate-decay", type=share, help="multiply the rates by this after each epoch")
    writer.add_argument("--batch-size", type=count, help="examples in a batch (default: batches of equal length)")
    writer.add_argument("--max-facts", type=int, help="train on a sample of this many facts")
    writer.add_argument("--max-summaries", type=int, help="train on a sample of this many summary windows")
    writer.add_argument("--window-characters", type=count, help="the most speech that one summary pass reads")
    writer.add_argument(
        "--window-support",
        type=_share_or_zero,
        help="the share of a summary sentence's spoken words that one window must hold; 0 trains on every sentence "
        f"(default: {Recipe.window_support})",
    )
    writer.add_argument("--keep-rate", type=share, help=f"MH-Know's (default: {KEEP_RATE} for a new writer)")
    writer.add_argument("--save-steps", type=count, help=f"between checkpoints (default: {Recipe.save_steps})")

    new = parser.add_argument_group("a new writer, instead of tuning that of --start")
    new.add_argument("--backbone", help="an encoder-decoder for consum, a causal model for piece")
    new.add_argument("--lora-rank", type=count, help=f"(default: {WRITER_RANK})")
    new.add_argument("--glove", type=Path, help="GloVe vectors in text format, for piece")
    new.add_argument("--encoder", help="train a new tagger on this encoder")
    new.add_argument("--screen", help="train a new risk screen on this encoder")
    new.add_argument("--verifier", help="train a new verifier on this encoder")
    new.add_argument("--part-steps", type=count, help="the steps of each of those three, in place of its epochs")
    new.add_argument("--tagger-epochs", type=number, help=f"(default: {Recipe.tagger_epochs})")
    new.add_argument("--tagger-batch-size", type=count, help=f"(default: {Recipe.tagger_batch_size})")


def resolve(arguments: argparse.Namespace) -> argparse.Namespace:
    """Every setting: as the user gave it, or else as the preset does, or else its default."""
    from ..thin import ENCODERS

    given = {name: value for name, value in vars(arguments).items() if value is not None}
    chosen = (PAPERS[arguments.model] if arguments.preset else {}) | given
    defaults = asdict(Recipe()) | {
        "tuning": "lora",
        "lora_rank": WRITER_RANK,
        "summary_decoding": None,
        "new_parts": {part: chosen[part] for part in ENCODERS if part in chosen},
        "keep_rate": KEEP_RATE if "backbone" in chosen else None,
        "backbone_rate": chosen.get("learning_rate", Recipe.backbone_rate),
    }
    options = argparse.Namespace(**vars(arguments) | defaults | chosen)

    if not options.backbone and (options.new_parts or options.glove or arguments.lora_rank):
        raise ValueError("--encoder, --screen, --verifier, --glove and --lora-rank need --backbone.")
    if options.layers and not options.backbone and options.tuning == "lora":
        raise ValueError("--layers needs --backbone or --tuning full.")
    if options.glove and options.model != "piece":
        raise ValueError("Only piece uses --glove.")
    return options


def _positive(kind: type, at_most: float = math.inf) -> Callable[[str], Any]:
    def number(text: str) -> Any:
        if not 0 < (value := kind(text)) <= at_most:
            limit = f" and at most {at_most}" if at_most < math.inf else ""
            raise argparse.ArgumentTypeError(f"must be above 0{limit}")
        return value

    return number


def _share_or_zero(text: str) -> float:
    if not 0 <= (value := float(text)) <= 1:
        raise argparse.ArgumentTypeError("must be from 0 to 1")
    return value
