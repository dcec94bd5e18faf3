"""A user's own sessions, from JSONL or CSV."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import datasets
from datasets import ClassLabel, Features, List, Value

from .base import SPLITS, FileBuilder, Row
from .build_memo import COMPONENTS
from .records import Record, csv_records, jsonl_records
from .sources import DataError, MissingDataError

READERS = {".csv": csv_records, ".jsonl": jsonl_records}
SPLIT_NAMES = {split: split for split in SPLITS} | dict.fromkeys(("valid", "val", "dev"), "validation")
SPEAKERS = {
    **dict.fromkeys(("therapist", "counselor", "counsellor", "clinician", "doctor", "t"), "therapist"),
    **dict.fromkeys(("client", "patient", "p"), "client"),
}
LABELLED_LINE = re.compile(r"\s*([^\W\d][\w.'’-]*(?: [\w.'’-]+){0,2}) ?:(?!\d)(.*)")
TURN = {"speaker": Value("string"), "role": Value("string"), "text": Value("string")}
FEATURES = Features(
    {
        "id": Value("string"),
        "turns": List(TURN | {"component": ClassLabel(names=COMPONENTS)}),
        "summary": Value("string"),
    }
)


class Custom(FileBuilder):
    """Sessions from a file or a folder of files, with or without summaries and component labels."""

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(description=self.__doc__, features=FEATURES)

    def _local_files(self, data_dir: str | None) -> list[Path]:
        if data_dir is None:
            raise MissingDataError("Name a JSONL or CSV file of sessions, or a folder of them")
        root = Path(data_dir).expanduser()
        paths = sorted(root.rglob("*")) if root.is_dir() else [root]
        files = [path for path in paths if path.suffix.lower() in READERS and path.is_file()]
        # Hidden folders hold editors' backups, which would repeat every session.
        files = [path for path in files if not any(part.startswith(".") for part in path.relative_to(root).parts)]
        if not files:
            raise MissingDataError(f"No JSONL or CSV file at {data_dir}")
        return files

    def _read_rows(self) -> Iterator[tuple[str, Row]]:
        sessions = ((path, one) for path in self._local_files(self.config.data_dir) for one in _sessions(path))
        for number, (path, records) in enumerate(sessions):
            place = records[0][0]
            turns = [turn for record in records for turn in _turns(*record) if turn["text"]]
            if not turns:
                raise DataError(f"{place}: the session holds no speech")
            # A file's name can be a client's, so it does not become the id.
            row = {"id": _shared(records, "id") or f"session-{number}", "summary": _shared(records, "summary")}
            yield _split(_shared(records, "split"), path, place), row | {"turns": turns}


def _sessions(path: Path) -> list[list[Record]]:
    """A record is a whole session, or one turn of the session that its `id` names."""
    sessions: dict[str | int, list[Record]] = {}
    for index, (place, written) in enumerate(READERS[path.suffix.lower()](path)):
        fields = {name.strip().lower(): value for name, value in written.items()}
        is_whole = "turns" in fields or "dialogue" in fields
        sessions.setdefault(index if is_whole else _string(place, fields, "id"), []).append((place, fields))
    if "" in sessions and len(sessions) > 1:
        raise DataError(f'{sessions[""][0][0]}: the turn has no "id", although the file holds several sessions')
    return list(sessions.values())


def _turns(place: str, fields: Row) -> list[Row]:
    if "turns" in fields:
        if not isinstance(fields["turns"], list):
            raise DataError(f'{place}: "turns" is not a list')
        turns = fields["turns"]
    elif "dialogue" in fields:
        turns = _labelled_lines(place, _string(place, fields, "dialogue"))
    else:
        return [_turn(place, fields)]
    return [_turn(f"{place}, turn {number}", turn) for number, turn in enumerate(turns, start=1)]


def _labelled_lines(place: str, dialogue: str) -> list[Row]:
    turns: list[Row] = []
    for line in filter(str.strip, dialogue.splitlines()):
        if match := LABELLED_LINE.fullmatch(line):
            turns.append({"speaker": match[1], "text": match[2]})
        elif turns:
            turns[-1]["text"] += f" {line.strip()}"
        else:
            raise DataError(f'{place}: "dialogue" must start with a label, such as "Therapist:"')
    return turns


def _turn(place: str, fields: Any) -> Row:
    if not isinstance(fields, dict) or not fields.keys() >= {"speaker", "text"}:
        raise DataError(f'{place}: expected "speaker" and "text", or a session with "turns" or "dialogue"')
    speaker = SPEAKERS.get(_string(place, fields, "speaker").lower())
    if speaker is None:
        raise DataError(f"{place}: the speaker is not one of {', '.join(SPEAKERS)}")
    component = _string(place, fields, "component").upper()
    if component and component not in COMPONENTS:
        raise DataError(f"{place}: the component is not one of {', '.join(COMPONENTS)}")
    role = _string(place, fields, "role") or speaker.capitalize()
    return {"speaker": speaker, "role": role, "text": _string(place, fields, "text"), "component": component or None}


def _shared(records: list[Record], name: str) -> str:
    """A field of the session, which any of its records can give."""
    values = {_string(place, fields, name) for place, fields in records} - {""}
    if len(values) > 1:
        raise DataError(f'{records[0][0]}: the session has more than one "{name}"')
    return values.pop() if values else ""


def _split(stated: str, path: Path, place: str) -> str:
    if not stated:
        return SPLIT_NAMES.get(path.stem.lower()) or SPLIT_NAMES.get(path.parent.name.lower(), "train")
    if stated.lower() not in SPLIT_NAMES:
        raise DataError(f"{place}: the split is not one of {', '.join(SPLITS)}")
    return SPLIT_NAMES[stated.lower()]


def _string(place: str, fields: Row, name: str) -> str:
    value = fields.get(name)
    if isinstance(value, list | dict):
        raise DataError(f'{place}: "{name}" is not text')
    return "" if value is None else str(value).strip()
