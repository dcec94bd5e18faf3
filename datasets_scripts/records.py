"""Records from CSV and JSONL files. An error says where, and never what was written there."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from .base import Row
from .sources import DataError

Record = tuple[str, Row]  # a place, and its fields


def csv_records(path: Path, columns: Sequence[str] = ()) -> Iterator[Record]:
    """Each row that is not blank. The file must have `columns`."""
    rows = csv.DictReader(io.StringIO(_text(path), newline=""), restval="", strict=True)
    try:
        if missing := [column for column in columns if column not in (rows.fieldnames or ())]:
            raise DataError(f"{path} has no column {missing[0]!r}")
        for row in rows:
            place = f"{path}, line {rows.line_num}"
            if any(row.pop(None, ())):
                raise DataError(f"{place}: more cells than columns")
            if any(row.values()):
                yield place, row
    except csv.Error as error:
        raise DataError(f"{path}, line {rows.reader.line_num}: {error}") from None


def jsonl_records(path: Path) -> Iterator[Record]:
    for number, line in enumerate(_text(path).split("\n"), start=1):
        if line.strip():
            place = f"{path}, line {number}"
            try:
                record = {**json.loads(line)}
                json.dumps(record, ensure_ascii=False).encode()  # half of a surrogate pair cannot be stored
            except (TypeError, ValueError):
                raise DataError(f"{place}: not a valid JSON object") from None
            yield place, record


def _text(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except UnicodeDecodeError:
        raise DataError(f"{path} is not UTF-8 text") from None
