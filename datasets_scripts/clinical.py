"""Doctors' visits with their notes: ACI-BENCH (Yim et al., 2023) and MTS-Dialog (Ben Abacha et al., 2023)."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import ClassVar

import datasets
from datasets import Features, List, Value

from .base import SPLITS, FileBuilder, Row
from .records import csv_records
from .sources import DataError, Source

TURNS = List({"speaker": Value("string"), "role": Value("string"), "text": Value("string")})


def _sources(repository: str, commit: str, checksums: dict[str, str]) -> tuple[Source, ...]:
    return tuple(Source(repository, commit, {path: sha}, PurePosixPath(path).name) for path, sha in checksums.items())


class Visits(FileBuilder):
    """One CSV file for each split, in the order of `SOURCES`, with a visit's whole dialogue in one cell."""

    COLUMNS: ClassVar[dict[str, str]]  # ours, and the file's
    SPEAKER_LABEL: ClassVar[re.Pattern[str]]

    def _info(self) -> datasets.DatasetInfo:
        features = {column: Value("string") for column in self.COLUMNS} | {"turns": TURNS}
        return datasets.DatasetInfo(description=self.__doc__, features=Features(features))

    def _read_rows(self) -> Iterator[tuple[str, Row]]:
        for split, source in zip(SPLITS, self.SOURCES, strict=False):
            [path] = source.files(self.config.data_dir)
            for place, record in csv_records(path, [*self.COLUMNS.values(), "dialogue"]):
                row = {ours: record[theirs].strip() for ours, theirs in self.COLUMNS.items()}
                yield split, row | {"turns": self._turns(record["dialogue"], place)}

    def _turns(self, dialogue: str, place: str) -> list[Row]:
        before, *parts = self.SPEAKER_LABEL.split(dialogue)
        spoken = zip(parts[::2], (" ".join(text.split()) for text in parts[1::2]), strict=True)
        turns = [_speaker(label) | {"text": text} for label, text in spoken if text]
        if not turns or any(map(str.isalnum, before)):
            raise DataError(f"{place}: the dialogue does not start with a speaker's turn")
        return turns


class AciBench(Visits):
    """Doctors' visits with full notes. The test split is ACI-BENCH's test 1."""

    SOURCES = _sources(
        "wyim/aci-bench",
        "b909b2bb9cf1d19de08df15cddde7bd0179665e4",
        {
            "data/challenge_data/train.csv": "6c778d4ac5e6cc6f1964786f9286e8d765c210f22ed6b57f83aff8497409cea4",
            "data/challenge_data/valid.csv": "6629e89e3fb409d2b3eceab60dc7b32fe1d3fb8d4e07795039284965522aa4d0",
            "data/challenge_data/clinicalnlp_taskB_test1.csv": (
                "5cc4008e68545f84913744a8e493a58bdf17ba7e1b7a0be46d6943d6bfca9471"
            ),
        },
    )
    COLUMNS = {"id": "encounter_id", "subset": "dataset", "summary": "note"}
    SPEAKER_LABEL = re.compile(r"\[(doctor|patient|patient_guest)\]")


class MtsDialog(Visits):
    """Short clinical exchanges, each with one section of a note."""

    SOURCES = _sources(
        "abachaa/MTS-Dialog",
        "3ff0801933608d6f570468c13125125fb5cabdea",
        {
            "Main-Dataset/MTS-Dialog-TrainingSet.csv": (
                "65a28681dd59fc159681ea026e44610f2af7bc64a0e7f892d763eb03d9f503dc"
            ),
            "Main-Dataset/MTS-Dialog-ValidationSet.csv": (
                "227206520c4534381c0d7fba6d3f09319a9af5a6d9603a93c0341af1198e3958"
            ),
        },
    )
    COLUMNS = {"id": "ID", "section": "section_header", "summary": "section_text"}
    # The files have "Docotr_2:", "Gest_family:", "Guest_family." and labels in the middle of a line.
    SPEAKER_LABEL = re.compile(r"\b((?:Doctor|Docotr|Patient)(?:_\d)?(?= ?:)|Gu?est_\w+) ?[:.]")


def _speaker(label: str) -> Row:
    label = label.lower()
    if label.startswith(("doc", "guest_clin")):
        return {"speaker": "therapist", "role": "Therapist"}
    return {"speaker": "client", "role": "Relative" if "est" in label else "Client"}
