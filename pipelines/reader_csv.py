"""Split CSV and TSV into rows of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from .cues import Cue, TranscriptError
from .reader_table import NO_HEADER, ROWS_SEARCHED, Row, is_header, read_table
from .speaker_names import speaker_key

_SEPARATORS = ",\t;|"
_SEPARATOR_LINE = re.compile(r'\s*+"?sep=(.)"?[,;\t|]*+\n', re.IGNORECASE)
_RULE = re.compile(r"\|[-:| ]++")  # under the header of a Markdown table
_LONGEST_HEADER = 10_000


def has_header(text: str) -> bool:
    return _header(text) is not None


def read_csv(text: str) -> list[Cue]:
    header = _header(text)
    lines = text.split("\n")
    if declared := _SEPARATOR_LINE.match(text):
        lines[declared[0].count("\n") - 1] = ""
    header_line, separator = header or (0, declared[1] if declared else _likeliest_separator(lines))
    titles = [
        (f"line {number}", line.replace('"', "").split(separator)) for number, line in enumerate(lines[:header_line], 1)
    ]
    rows = list(_rows(lines[header_line:], separator, header_line + 1))
    cues = read_table([*titles, *rows])
    if cues is None:
        raise TranscriptError(NO_HEADER)
    speakers = {speaker_key(cue.label) for cue in cues}
    for cue in cues:
        for line in cue.text.split("\n")[1:]:
            if speakers & set(map(speaker_key, line.split(separator)[:-1])):
                raise TranscriptError(f"{cue.place} opens a quotation mark that takes in the rows below it")
    return cues


def _header(text: str) -> tuple[int, str] | None:
    """The index of the header's line, and its separator."""
    separators = declared[1] if (declared := _SEPARATOR_LINE.match(text)) else _SEPARATORS
    lines = ((index, line) for index, line in enumerate(text.split("\n")) if line.strip())
    for index, line in islice(lines, ROWS_SEARCHED):
        for separator in separators:
            cells = line[:_LONGEST_HEADER].split(separator)
            # In speech, too, "who" and "said" can stand between commas.
            if is_header(cells) and not (": " in cells[0] or line.rstrip().endswith((".", "?", "!"))):
                return index, separator
    return None


def _likeliest_separator(lines: list[str]) -> str:
    """The one on the most lines. Speech is full of commas, so they lose a tie."""
    return max(reversed(_SEPARATORS), key=lambda separator: sum(separator in line for line in lines))


def _rows(lines: list[str], separator: str, first: int) -> Iterator[Row]:
    number = first
    written = ("\n" if _RULE.fullmatch(line) else f"{line.rstrip(' ')}\n" for line in lines)
    try:
        rows = csv.reader(written, delimiter=separator, skipinitialspace=True, strict=True)
        for cells in rows:
            yield f"line {number}", cells
            number = first + rows.line_num
    except (csv.Error, ValueError):
        raise TranscriptError(f"line {number} has a stray quotation mark or an overlong cell") from None
