"""One run of `counselsum train`, from the data to the saved model, in one process or several."""

import argparse
import hashlib
import json
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import fields
from typing import Any

from transformers import AutoModel, AutoProcessor, set_seed

from ..datasets_scripts import load_dataset
from ..shipped import checkpoint
from ..thin import ENCODERS
from ..training.assembly import assemble
from ..training.fitting import SEED
from ..training.recipe import Recipe
from ..training.requirements import require_labels
from ..training.resuming import CHECKPOINTS, unfinished_run
from ..training.train import train
from .note_formats import SUMMARY
from .outputs import make_private_folder
from .registration import ConSumModel, CounselingPipeline, PieceModel
from .sharding import process_count, process_group

ARCHITECTURES = {"consum": ConSumModel, "piece": PieceModel}
Splits = Mapping[str, list[dict[str, Any]]]


def train_and_save(options: argparse.Namespace) -> None:
    splits = _read_splits(options)
    recipe = Recipe(**{field.name: getattr(options, field.name) for field in fields(Recipe)})
    make_private_folder(options.output)  # weights can repeat their training text
    claim = unfinished_run(options.output, _fingerprint(options, splits))
    with process_group() as group, claim if group.is_main_process else nullcontext():
        group.wait_for_everyone()  # no process may touch a folder that the first one refuses
        set_seed(SEED)
        model, processor = _new_writer(options) if options.backbone else _trained_writer(options)
        if options.tuning == "full":
            model.unfreeze_writer(options.layers)
        processor.window_characters = options.window_characters or processor.window_characters
        train(model.to(group.device), processor, splits, recipe, options.output / CHECKPOINTS)
        if group.is_main_process:
            _save(model, processor, options, splits)


def _save(model: Any, processor: Any, options: argparse.Namespace, splits: Splits) -> None:
    used = [options.dataset, *splits.keys() & {"exchanges"}]
    model.config.trained_on = list(dict.fromkeys([*getattr(model.config, "trained_on", ()), *used]))
    if not any(row.get("facts") for row in splits["train"]):  # the writer has learnt only summaries
        model.config.default_format = SUMMARY
        if options.encoder:
            print("The data has no facts, so the new tagger cannot pick sentences: use only the summary format.")
    notes = CounselingPipeline(model=model, processor=processor, device=model.device, dtype=model.dtype)
    notes.save_pretrained(options.output, thin=model.config.thin)
    print(f"Saved to {options.output}")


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
    if process_count() > 1:  # each step takes a batch from every process
        settings["processes"] = process_count()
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
