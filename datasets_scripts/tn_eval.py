"""TN-Eval: SOAP notes for AnnoMI conversations, by therapists and two language models (Shah et al., 2025)."""

import json
from collections.abc import Iterator
from pathlib import Path

import datasets
from datasets import Features, Value

from .annomi import ANNOMI_SOURCE, ANNOMI_TURNS, Transcripts
from .base import FileBuilder, Row
from .sources import DataError, Source
from .splits import split_of

TN_EVAL_SOURCE = Source(
    repository="amazon-science/TN-Eval-Data",
    commit="a32daf8ab7e1e872885ca08aa41dc0951cdae48b",
    checksums={f"data/notes_part{part}.json": None for part in range(1, 11)},
    pattern="notes_part*.json",
)
SECTIONS = ("subjective", "objective", "assessment", "plan")
UPSTREAM_KEY_BY_WRITER = {"therapist": "human", "llama": "llm_llama31_70B", "mistral": "llm_mistral_large_v2"}

NotesByWriter = dict[str, dict[str, str]]


class TNEval(FileBuilder):
    """TN-Eval's notes with their AnnoMI conversations. For measuring only: there is no train split."""

    SOURCES = (ANNOMI_SOURCE, TN_EVAL_SOURCE)

    def _info(self) -> datasets.DatasetInfo:
        features = {
            "id": Value("string"),
            "turns": ANNOMI_TURNS,
            "summary": Value("string"),
            "notes": {writer: {section: Value("string") for section in SECTIONS} for writer in UPSTREAM_KEY_BY_WRITER},
        }
        return datasets.DatasetInfo(
            description=self.__doc__,
            features=Features(features),
            homepage="https://github.com/amazon-science/TN-Eval-Data",
        )

    def _read_rows(self) -> Iterator[tuple[str, Row]]:
        transcripts = Transcripts(self.config.data_dir)
        notes_by_id: dict[int, NotesByWriter] = {}
        for path in TN_EVAL_SOURCE.files(self.config.data_dir):
            notes_by_id |= _read_notes(path)
        for transcript_id, notes in sorted(notes_by_id.items()):
            split = split_of(transcript_id)
            if split in ("validation", "test"):
                conversation = transcripts[transcript_id]
                summary = " ".join(text for text in notes["therapist"].values() if text)
                row = {"id": conversation["id"], "turns": conversation["turns"], "summary": summary, "notes": notes}
                yield split, row


def _read_notes(path: Path) -> dict[int, NotesByWriter]:
    try:
        return {int(record["id"]): _notes_of(record) for record in json.loads(path.read_bytes())}
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise DataError(f"{path} is not a TN-Eval notes file ({type(error).__name__}: {error})") from error


def _notes_of(record: Row) -> NotesByWriter:
    return {
        writer: {section: (record[key]["note"].get(section) or "").strip() for section in SECTIONS}
        for writer, key in UPSTREAM_KEY_BY_WRITER.items()
    }
