"""A dataset's card. It is written from counts and column names, so it cannot hold a session's text."""

from collections import Counter
from pathlib import Path
from typing import Any

from datasets import Dataset, DatasetDict
from huggingface_hub import DatasetCard, DatasetCardData

from ..datasets_scripts.terms import terms_of
from ..labels import COMPONENTS

TEMPLATE = Path(__file__).with_suffix(".md")


def parquet_file(split: str) -> str:
    return f"data/{split}.parquet"


def dataset_card(name: str, splits: DatasetDict) -> DatasetCard:
    terms, features = terms_of(name), next(iter(splits.values())).features
    files = [{"split": str(split), "path": parquet_file(split)} for split in splits]
    data = DatasetCardData(
        pretty_name=terms.title,
        language="en",
        license=terms.license or "unknown",
        task_categories=["summarization"],
        configs=[{"config_name": "default", "data_files": files}],
    )
    return DatasetCard.from_template(
        data,
        str(TEMPLATE),
        dataset=terms,
        counts={split: _counts(rows) for split, rows in splits.items()},
        columns=list(features),
        turn_fields=list(features["turns"].feature),
    )


def _counts(rows: Dataset) -> dict[str, Any]:
    turns = [turn for session in rows["turns"] for turn in session]
    counts = {"Sessions": len(rows), "Turns": len(turns)}
    if "summary" in rows.features:
        counts["Summaries"] = sum(map(bool, rows["summary"]))
    if "component" in rows.features["turns"].feature:
        labels = Counter(turn["component"] for turn in turns)
        counts |= {name: labels[index] for index, name in enumerate(COMPONENTS)} | {"Unlabelled": labels[None]}
    return counts
