"""Score a model's notes and classifiers on a dataset."""

import argparse
import json
from pathlib import Path
from typing import Any

from ..metrics.results import FOLDER, UNCHECKED
from .loading import DATASETS, load_pipeline
from .note_formats import FORMATS
from .offline import cache_first
from .quiet import silence_libraries
from .summarize_command import add_model_argument

SPLITS = ("test", "validation", "train")  # in order of preference


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_argument(parser)
    parser.add_argument("--dataset", choices=DATASETS, required=True)
    parser.add_argument("--data-dir", type=Path, help="the data's folder (default: download it)")
    parser.add_argument("--split", choices=SPLITS, help="default: the first of these that the dataset has")
    parser.add_argument("--limit", type=int, metavar="N", help="only the first N sessions")
    parser.add_argument(
        "--format",
        choices=(*FORMATS, UNCHECKED),
        help=f"{UNCHECKED} is the writer's summary with no checks and no length budget (default: the model's own)",
    )
    parser.add_argument(
        "--decoding", type=_json_object, metavar="JSON", help='arguments of generate, such as {"num_beams": 4}'
    )
    parser.add_argument(
        "--output", type=Path, default=FOLDER, metavar="DIR", help="for the JSON and the plot (default: %(default)s)"
    )
    scorers = parser.add_argument_group("scorers")
    scorers.add_argument("--bertscore", metavar="ENCODER", help="a folder or a Hub id (default: DistilBERT)")
    scorers.add_argument("--bertscore-layer", type=int, metavar="N", help="default: the last but one")
    scorers.add_argument("--bleurt", metavar="CHECKPOINT", help="also score with this BLEURT checkpoint")


def run(arguments: argparse.Namespace) -> int:
    # Here, so that the other commands start without `evaluate` and `matplotlib`.
    from ..metrics.bertscore import Bertscore
    from ..metrics.bleurt import Bleurt
    from ..metrics.plots import plot_confusion
    from .evaluation import evaluate_pipeline

    silence_libraries()
    # All that can fail comes before the notes, which take minutes.
    split, rows = _rows(arguments)
    bertscore = cache_first(lambda: Bertscore(arguments.bertscore, arguments.bertscore_layer))
    bleurt = cache_first(lambda: Bleurt(arguments.bleurt)) if arguments.bleurt else None
    notes = cache_first(lambda: load_pipeline(arguments.model))
    arguments.output.mkdir(parents=True, exist_ok=True)

    evaluation = evaluate_pipeline(
        notes, rows, arguments.dataset, split, arguments.format, bertscore, bleurt, arguments.decoding
    )
    print(evaluation.caption(), evaluation.table(), sep="\n\n", end="\n\n")
    path = evaluation.write(arguments.output)
    print(f"Saved to {path}")
    if evaluation.confusion:
        plot_confusion(evaluation.confusion, path.with_suffix(".png"))
        print(f"Saved to {path.with_suffix('.png')}")
    return 0


def _json_object(text: str) -> dict[str, Any]:
    try:
        return {**json.loads(text)}
    except (TypeError, ValueError):
        raise argparse.ArgumentTypeError("must be a JSON object") from None


def _rows(arguments: argparse.Namespace) -> tuple[str, list[dict[str, Any]]]:
    from ..datasets_scripts import load_dataset

    if arguments.limit is not None and arguments.limit < 1:
        raise ValueError("--limit must be at least 1.")
    splits = load_dataset(arguments.dataset, arguments.data_dir)
    split = arguments.split or next(name for name in SPLITS if name in splits)
    if split not in splits:
        raise ValueError(f"{arguments.dataset} has no {split} split; choose from {', '.join(splits)}.")
    return split, list(splits[split])[: arguments.limit]
