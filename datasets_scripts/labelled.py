"""The project's model-labelled corpus: labels for AnnoMI, and model-written conversations."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

import datasets
from datasets import ClassLabel, Features, List, Value

from .annomi import ANNOMI_SOURCE, Transcripts
from .base import FileBuilder, Row
from .sources import DataError

CORPUS_DIR = Path(__file__).parent / "corpus"
ANNOMI_LABELS_FILE = CORPUS_DIR / "annomi-labels.jsonl"
WRITTEN_FILE = CORPUS_DIR / "written.jsonl"
FACTS_FILE = CORPUS_DIR / "facts.jsonl"

COMPONENTS = ["SH", "PD", "RT", "DF"]
KINDS = ["problem", "symptom", "history", "goal", "risk", "measure", "intervention", "response", "plan"]
FEATURES = Features(
    {
        "id": Value("string"),
        "turns": List({"speaker": Value("string"), "text": Value("string"), "component": ClassLabel(names=COMPONENTS)}),
        "summary": Value("string"),
        "facts": List(
            {
                "anchor": List({"turn": Value("int32"), "start": Value("int32"), "end": Value("int32")}),
                "kind": ClassLabel(names=KINDS),
                "key": Value("bool"),
                "text": Value("string"),
            }
        ),
        "statements": List(
            {
                "evidence": List(Value("int32")),
                "kind": ClassLabel(names=KINDS),
                "key": Value("bool"),
                "text": Value("string"),
            }
        ),
        "phq9": List({"turn": Value("int32"), "item": Value("int32"), "status": Value("string")}),
        "risk": List({"turn": Value("int32"), "type": Value("string"), "status": Value("string")}),
    }
)


class Written(FileBuilder):
    """Counseling conversations that are model-written fiction, and model-labelled."""

    PACKAGED_FILES: ClassVar[tuple[Path, ...]] = (WRITTEN_FILE, FACTS_FILE)

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(description=self.__doc__, features=FEATURES)

    def _read_rows(self) -> Iterator[tuple[str, Row]]:
        facts = {record["id"]: record["facts"] for record in read_jsonl(FACTS_FILE)}
        for conversation in self._read_conversations():
            yield conversation["split"], _to_row(conversation, facts[conversation["id"]])

    def _read_conversations(self) -> list[Row]:
        return read_jsonl(WRITTEN_FILE)


class Corpus(Written):
    """AnnoMI's conversations (Wu et al., 2022), then model-written fiction; all model-labelled."""

    SOURCES = (ANNOMI_SOURCE,)
    PACKAGED_FILES = (ANNOMI_LABELS_FILE, WRITTEN_FILE, FACTS_FILE)

    def _read_conversations(self) -> list[Row]:
        transcripts = Transcripts(self.config.data_dir)
        joined = [_with_turns(labels, transcripts) for labels in read_jsonl(ANNOMI_LABELS_FILE)]
        return joined + super()._read_conversations()


def read_jsonl(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def _with_turns(labels: Row, transcripts: Transcripts) -> Row:
    turns = transcripts[int(labels["id"].removeprefix("annomi-"))]["turns"]
    labelled_count = sum(map(len, labels["components"].values()))
    if len(turns) != labelled_count:
        raise DataError(f"{transcripts.path} has {len(turns)} turns for {labels['id']}, not {labelled_count}")
    return {**labels, "turns": turns}


def _to_row(conversation: Row, facts: list[Row]) -> Row:
    components = {turn: name for name, turns in conversation["components"].items() for turn in turns}
    return {
        **{column: conversation[column] for column in ("id", "summary", "statements", "phq9", "risk")},
        "turns": [
            {"speaker": turn["speaker"], "text": turn["text"], "component": components[index]}
            for index, turn in enumerate(conversation["turns"])
        ],
        "facts": [
            {**fact, "anchor": [{"turn": turn, "start": start, "end": end} for turn, start, end in fact["anchor"]]}
            for fact in facts
        ],
    }
