"""AnnoMI: motivational interviewing demonstrations with experts' behaviour labels (Wu et al., 2022)."""

import csv
from collections.abc import Iterator
from pathlib import Path

import datasets
from datasets import ClassLabel, Features, List, Value

from .base import FileBuilder, Row
from .sources import DataError, Source
from .splits import split_of

ANNOMI_SOURCE = Source(
    repository="uccollab/AnnoMI",
    commit="42936645ec3857a9c84ab296a36a3c34b779ef49",
    checksums={"AnnoMI-simple.csv": "b178db3b0b9858a0fa4ed670dabeccd63e975ba67e141d7ae16f2e8214f78e61"},
    pattern="AnnoMI-simple.csv",
)
SPEAKERS = ["therapist", "client"]
THERAPIST_BEHAVIOURS = ["question", "reflection", "therapist_input", "other", "n/a"]
CLIENT_TALK_TYPES = ["change", "neutral", "sustain", "n/a"]
ANNOMI_TURNS = List(
    {
        "speaker": Value("string"),
        "text": Value("string"),
        "start": Value("float64"),
        "main_therapist_behaviour": ClassLabel(names=THERAPIST_BEHAVIOURS),
        "client_talk_type": ClassLabel(names=CLIENT_TALK_TYPES),
    }
)


class AnnoMI(FileBuilder):
    """AnnoMI, with TN-Eval's conversations kept out of train."""

    SOURCES = (ANNOMI_SOURCE,)

    def _info(self) -> datasets.DatasetInfo:
        features = {
            "id": Value("string"),
            "topic": Value("string"),
            "mi_quality": Value("string"),
            "turns": ANNOMI_TURNS,
        }
        return datasets.DatasetInfo(
            description=self.__doc__, features=Features(features), homepage="https://github.com/uccollab/AnnoMI"
        )

    def _read_rows(self) -> Iterator[tuple[str, Row]]:
        for transcript_id, conversation in Transcripts(self.config.data_dir).conversations.items():
            if split := split_of(transcript_id):
                yield split, conversation


class Transcripts:
    """The conversations of AnnoMI's CSV file, by `transcript_id`."""

    def __init__(self, data_dir: str | Path | None) -> None:
        [self.path] = ANNOMI_SOURCE.files(data_dir)
        self.conversations: dict[int, Row] = {}
        with self.path.open(encoding="utf-8-sig", newline="") as file:
            records = csv.DictReader(file, restval="")
            try:
                for record in records:
                    self._add_turn(record)
            except KeyError as error:
                raise DataError(f"{self.path} has no column {error}") from error
            except UnicodeDecodeError as error:
                raise DataError(f"{self.path} is not UTF-8 text") from error
            except (ValueError, csv.Error) as error:
                raise DataError(f"{self.path}, line {records.line_num}: {error}") from error

    def __getitem__(self, transcript_id: int) -> Row:
        if transcript_id not in self.conversations:
            raise DataError(f"{self.path} has no conversation {transcript_id}")
        return self.conversations[transcript_id]

    def _add_turn(self, record: dict[str, str]) -> None:
        transcript_id = int(record["transcript_id"])
        turns = self.conversations.setdefault(
            transcript_id,
            {
                "id": f"annomi-{transcript_id}",
                "topic": record["topic"],
                "mi_quality": record["mi_quality"],
                "turns": [],
            },
        )["turns"]
        # The corpus points at turns by position, so a gap would shift every later label.
        if int(record["utterance_id"]) != len(turns):
            raise ValueError(f"expected utterance {len(turns)} of conversation {transcript_id}")
        turns.append(
            {
                "speaker": _label(record, "interlocutor", SPEAKERS),
                "text": record["utterance_text"],
                "start": _seconds(record["timestamp"]),
                "main_therapist_behaviour": _label(record, "main_therapist_behaviour", THERAPIST_BEHAVIOURS),
                "client_talk_type": _label(record, "client_talk_type", CLIENT_TALK_TYPES),
            }
        )


def _label(record: dict[str, str], column: str, names: list[str]) -> str:
    if record[column] not in names:
        raise ValueError(f"{column} is not one of {', '.join(names)}")
    return record[column]


def _seconds(timestamp: str) -> float | None:
    try:
        hours, minutes, seconds = map(float, timestamp.split(":"))
    except ValueError:
        return None
    return hours * 3600 + minutes * 60 + seconds
