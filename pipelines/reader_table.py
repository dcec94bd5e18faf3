"""Read rows of cells with a speaker column and a text column. Shared by CSV, Excel and Word's tables."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from .cues import Cue, TranscriptError, collapse, ends_sentence, is_title, to_seconds
from .reader_margins import refuse_speech
from .reader_records import SPEAKER_FIELDS, TEXT_FIELDS, Record, field_name, read_records, settle_time_unit
from .role_words import named_role
from .speaker_names import could_be_label, speaker_key

Row = tuple[str, list[str]]  # a place, and cells

ROWS_SEARCHED = 50
NO_HEADER = 'has no header row with a "speaker" column and a "text" column'

_WIDEST_GUESS = 8  # columns
_LONGEST_COLUMN_NAME = 4  # words
_ANNOTATION = re.compile(r"(?:\w+ )?(?:notes?|comments?|codes?|description|summary|action|task)", re.IGNORECASE)
_SPREADSHEET_ERRORS = {"#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#N/A", "#NUM!", "#ERROR!"}


def is_header(cells: Sequence[str]) -> bool:
    names = set(map(field_name, cells))
    return not (names.isdisjoint(SPEAKER_FIELDS) or names.isdisjoint(TEXT_FIELDS))


def read_table(rows: Sequence[Row]) -> list[Cue] | None:
    """None if the rows are not a table of turns."""
    rows = [row for row in rows if "".join(row[1]).strip()]
    header = next((index for index, (_, cells) in enumerate(rows[:ROWS_SEARCHED]) if is_header(cells)), None)
    body: Sequence[Row]
    if header is not None:
        names, body = [field_name(cell) for cell in rows[header][1]], rows[header + 1 :]
        if any(names.count(name) > 1 for name in SPEAKER_FIELDS + TEXT_FIELDS):
            raise TranscriptError(f"{rows[header][0]} has two speaker or text columns of the same name")
        refuse_speech([(place, collapse(" ".join(cells))) for place, cells in rows[:header]], "above the header row")
    elif guess := _guess_columns(rows):
        names, body = guess
    else:
        return None

    cues = read_records(_records(_without_footer(body, names), names))
    speakers = {speaker_key(cue.label) for cue in cues if cue.text.strip()}
    for cue in cues:
        if not (cue.text.strip() or speaker_key(cue.label) in speakers or named_role(cue.label)):
            raise TranscriptError(f"{cue.place} has no text, and its speaker cell may be speech")
        if cue.text.strip() in _SPREADSHEET_ERRORS:
            raise TranscriptError(f"{cue.place} has a spreadsheet error in place of its text; type the text again")
    return settle_time_unit([cue._replace(label=collapse(cue.label).removesuffix(":")) for cue in cues])


def _without_footer(rows: Sequence[Row], names: list[str]) -> Sequence[Row]:
    """Leave out a last row such as "Exported 12 May 2026", alone in a first column that is not the speech."""
    if not rows or names[0] in TEXT_FIELDS:
        return rows
    first, *others = rows[-1][1]
    return rows[:-1] if is_title(first) and not "".join(others).strip() else rows


def _records(rows: Sequence[Row], names: list[str]) -> Iterator[Record]:
    speaker_column = next(name for name in SPEAKER_FIELDS if name in names)
    width = max(index for index, name in enumerate(names, 1) if name)
    speaker: dict[str, str] = {}
    for place, cells in rows:
        record = dict(zip(names, cells, strict=False))
        if "".join(cells[width:]).strip():
            raise TranscriptError(f"{place} has more cells than the header; name the column, or quote the text")
        if speaker_column not in record or record.keys().isdisjoint(TEXT_FIELDS):
            raise TranscriptError(f"{place} has fewer cells than the header; quote text that runs over several lines")
        if field_name(record[speaker_column]) == speaker_column and is_header(cells):
            raise TranscriptError(f"{place} repeats the header; give one transcript at a time")
        if record[speaker_column].strip():
            speaker = {name: record[name] for name in SPEAKER_FIELDS if name in record}
        yield place, record | speaker


def _guess_columns(rows: Sequence[Row]) -> tuple[list[str], Sequence[Row]] | None:
    """Name the columns by what they hold, where that leaves no doubt: labels, speech, and otherwise only numbers."""
    if len(rows) < 3 or max(len(cells) for _, cells in rows) > _WIDEST_GUESS:
        return None
    columns = zip_longest(*(cells for _, cells in rows[1:]), fillvalue="")
    names = [_column_name([collapse(cell) for cell in column if cell.strip()]) for column in columns]
    if names.count("speaker") != 1 or names.count("text") != 1:
        return None
    if "start" in names:
        first = names.index("start")
        names = [name if name != "start" or index == first else "" for index, name in enumerate(names)]
    names = [name or f"column{index}" for index, name in enumerate(names)]
    top = dict(zip(names, rows[0][1], strict=False))
    label, text = top.get("speaker", ""), top.get("text", "").strip()
    column, speech = names.index("speaker"), names.index("text")
    is_sparse = 2 * sum(bool("".join(cells[speech : speech + 1]).strip()) for _, cells in rows) <= len(rows)
    if is_sparse or _ANNOTATION.fullmatch(text):
        return None
    below = {speaker_key(cells[column]) for _, cells in rows[1:] if column < len(cells)}
    speaks = named_role(label) or speaker_key(label) in below
    is_heading = not speaks and len(text.split()) <= _LONGEST_COLUMN_NAME and not ends_sentence(text)
    return names, rows[1:] if is_heading else rows


def _column_name(cells: list[str]) -> str:
    if all(to_seconds(cell) is not None for cell in cells):
        return "start" if cells and not all(map(str.isdecimal, cells)) else ""
    counts = Counter(cells)
    are_labels = all(could_be_label(cell) and not cell.endswith(("?", "!")) for cell in counts)
    recur = 2 * len(counts) <= len(cells) + 1
    return "speaker" if are_labels and recur and len(counts) > 1 else "text"
