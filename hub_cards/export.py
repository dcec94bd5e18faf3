"""Writing a repository's documents, and a dataset's folder."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from datasets import DatasetDict
from huggingface_hub.constants import REPOCARD_NAME

from ..datasets_scripts import build_memo
from ..metrics.results import FOLDER, Evaluation, fingerprint
from .dataset_card import dataset_card, parquet_file
from .model_card import model_card


def write_documents(folder: Path, model: Any, backbones: dict[str, str], evaluations: Sequence[Evaluation]) -> None:
    """Add the card, its evaluations and the MEMO script to the folder in which `model` was saved."""
    model_card(model.config, backbones, evaluations).save(folder / REPOCARD_NAME)
    shutil.copyfile(build_memo.__file__, folder / Path(build_memo.__file__).name)
    if evaluations:
        weights = fingerprint(model)  # merging the adapters gives the same model another fingerprint
        for evaluation in evaluations:
            replace(evaluation, weights=weights).write(folder / FOLDER)


def export_dataset(name: str, splits: DatasetDict, folder: str | Path) -> None:
    """Write Parquet files and a card, which `datasets.load_dataset(folder)` opens. `name` is the builder's."""
    for split, rows in splits.items():
        path = Path(folder, parquet_file(split))
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        rows.to_parquet(path)
    dataset_card(name, splits).save(Path(folder, REPOCARD_NAME))
