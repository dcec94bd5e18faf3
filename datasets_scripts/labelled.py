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
EXCHANGES_FILE = CORPUS_DIR / "exchanges.jsonl"
FACTS_FILE = CORPUS_DIR / "facts.jsonl"
DRAFTS_FILE = CORPUS_DIR / "drafts.jsonl"

COMPONENTS = ["SH", "PD", "RT", "DF"]
KINDS = ["problem", "symptom", "history", "goal", "risk", "measure", "intervention", "response", "plan"]
RANGE = {"turn": Value("int32"), "start": Value("int32"), "end": Value("int32")}
FEATURES = Features(
    {
        "id": Value("string"),
        "turns": List(
            {
                "speaker": Value("string"),
                "role": Value("string"),
                "text": Value("string"),
                "component": ClassLabel(names=COMPONENTS),
            }
        ),
        "focus": Value("string"),
        "summary": Value("string"),
        "facts": List(
            {
                "anchor": List(RANGE),
                "kind": ClassLabel(names=KINDS),
                "key": Value("bool"),
                "duties": List(Value("string")),
                "text": Value("string"),
            }
        ),
        "drafts": List(
            {
                "anchor": List(RANGE),
                "text": Value("string"),
                "verdict": Value("string"),
                "kind": ClassLabel(names=KINDS),
                "importance": Value("int32"),
                "correction": Value("string"),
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
        "phq9": List({**RANGE, "item": Value("int32"), "status": Value("string")}),
        "risk": List({**RANGE, "type": Value("string"), "status": Value("string")}),
    }
)


class Written(FileBuilder):
    """Counseling conversations that are model-written fiction, and model-labelled."""

    PACKAGED_FILES: ClassVar[tuple[Path, ...]] = (WRITTEN_FILE, FACTS_FILE, DRAFTS_FILE)

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(description=self.__doc__, features=FEATURES)

    def _read_rows(self) -> Iterator[tuple[str, Row]]:
        facts = {record["id"]: record["facts"] for record in read_jsonl(FACTS_FILE)}
        drafts = {record["id"]: record["drafts"] for record in read_jsonl(DRAFTS_FILE)}
        for row in self._read_conversations():
            yield row["split"], _to_row(row, facts.get(row["id"], []), drafts.get(row["id"], []))

    def _read_conversations(self) -> list[Row]:
        return read_jsonl(WRITTEN_FILE)


class Exchanges(Written):
    """Short exchanges about risk, PHQ-9 symptoms and clinicians' duties, with hard negatives; model-written fiction."""

    PACKAGED_FILES = (EXCHANGES_FILE, FACTS_FILE, DRAFTS_FILE)

    def _read_conversations(self) -> list[Row]:
        return read_jsonl(EXCHANGES_FILE)


class Corpus(Written):
    """AnnoMI's conversations (Wu et al., 2022), then model-written fiction; all model-labelled."""

    SOURCES = (ANNOMI_SOURCE,)
    PACKAGED_FILES = (ANNOMI_LABELS_FILE, *Written.PACKAGED_FILES)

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


def _to_row(conversation: Row, facts: list[Row], drafts: list[Row]) -> Row:
    components = {turn: name for name, turns in conversation["components"].items() for turn in turns}
    return {
        **{column: conversation[column] for column in ("id", "phq9", "risk")},
        **{column: conversation.get(column, "") for column in ("summary", "focus")},
        "statements": conversation.get("statements", []),
        "turns": [
            {
                "speaker": turn["speaker"],
                "role": turn.get("role", turn["speaker"].capitalize()),
                "text": turn["text"],
                "component": components[index],
            }
            for index, turn in enumerate(conversation["turns"])
        ],
        "facts": [{"duties": []} | anchored(fact) for fact in facts],
        "drafts": [{"correction": ""} | anchored(draft) for draft in drafts],
    }


def anchored(label: Row) -> Row:
    return {**label, "anchor": [dict(zip(RANGE, part, strict=True)) for part in label["anchor"]]}
