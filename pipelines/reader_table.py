"""Read a CSV or TSV table with a speaker column and a text column."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .cues import Cue, TranscriptError, collapse, is_title
from .reader_records import SPEAKER_FIELDS, TEXT_FIELDS, field_name, read_records, settle_time_unit
from .speakers import named_role, speaker_key

_SEPARATORS = ",\t;|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t|]*+', re.IGNORECASE)
_LINES_SEARCHED = 50
_LONGEST_HEADER = 10_000


class Header(NamedTuple):
    line: int
    separator: str
    names: list[str]


def find_header(text: str) -> Header | None:
    separators = _SEPARATORS
    lines = ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    for number, line in islice(lines, _LINES_SEARCHED):
        if declared := _SEPARATOR_LINE.fullmatch(line):
            separators = declared[1]
        for separator in separators:
            names = [field_name(name) for name in line[:_LONGEST_HEADER].split(separator)]
            if set(names) & set(SPEAKER_FIELDS) and set(names) & set(TEXT_FIELDS):
                _, cells = next(_rows([line], separator, number))
                return Header(number, separator, [field_name(cell) for cell in cells])
    return None


def read_table(text: str) -> list[Cue]:
    header = find_header(text)
    if header is None or not set(header.names) & set(SPEAKER_FIELDS):
        raise TranscriptError('has no header row with a "speaker" column and a "text" column')
    if any(header.names.count(name) > 1 for name in SPEAKER_FIELDS + TEXT_FIELDS):
        raise TranscriptError(f"line {header.line} has two speaker or text columns of the same name")
    lines = text.split("\n")
    for number, line in enumerate(lines[: header.line - 1], 1):
        if not (_SEPARATOR_LINE.fullmatch(line) or is_title(collapse(line.replace(header.separator, " ")))):
            raise TranscriptError(f"line {number} is above the header row and may be speech; move it or remove it")

    cues = read_records(_records(lines[header.line :], header))
    speakers = {speaker_key(cue.label) for cue in cues if cue.text.strip()}
    for cue in cues:
        if not (cue.text.strip() or speaker_key(cue.label) in speakers or named_role(cue.label)):
            raise TranscriptError(f"{cue.place} has no text, and its speaker cell may be speech")
        for line in cue.text.split("\n")[1:]:
            if header.separator in line and speakers & set(map(speaker_key, line.split(header.separator)[:-1])):
                raise TranscriptError(f"{cue.place} opens a quotation mark that takes in the rows below it")
    return settle_time_unit(cues)


def _records(lines: list[str], header: Header) -> Iterator[tuple[str, dict[str, str]]]:
    speaker_column = next(name for name in SPEAKER_FIELDS if name in header.names)
    width = max(index for index, name in enumerate(header.names, 1) if name)
    speaker: dict[str, str] = {}
    for place, cells in _rows(lines, header.separator, header.line + 1):
        record = dict(zip(header.names, cells, strict=False))
        if not "".join(cells).strip():
            continue
        if "".join(cells[width:]).strip():
            raise TranscriptError(f"{place} has more cells than the header; quote text that holds the separator")
        if speaker_column not in record or record.keys().isdisjoint(TEXT_FIELDS):
            raise TranscriptError(f"{place} has fewer cells than the header; quote text that runs over several lines")
        if field_name(record[speaker_column]) == speaker_column and list(map(field_name, cells)) == header.names:
            raise TranscriptError(f"{place} repeats the header; give one transcript at a time")
        if record[speaker_column].strip():
            speaker = {name: record[name] for name in SPEAKER_FIELDS if name in record}
        yield place, record | speaker


def _rows(lines: list[str], separator: str, first: int) -> Iterator[tuple[str, list[str]]]:
    number = first
    try:
        rows = csv.reader(
            (f"{line.rstrip(' ')}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
        )
        for cells in rows:
            yield f"line {number}", cells
            number = first + rows.line_num
    except (csv.Error, ValueError):
        raise TranscriptError(f"line {number} has a stray quotation mark or an overlong cell") from None
