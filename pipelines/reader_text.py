"""Read lines of text, leaving out time marks and the fixed lines that products add."""

import re
from collections.abc import Iterable

from .cues import CLOCK, Cue, collapse, ends_sentence, to_seconds
from .reader_layouts import Line, split_lines
from .reader_lines import attribute_lines
from .reader_margins import trim_margins

_NOT_SPEECH = re.compile(
    r"[-=_*]{3,200}|(?:Meeting|Transcription) ended after [\d:]{4,8}\W{0,4}"
    r"|This editable transcript was computer generated and might contain errors.{0,200}"
    r"|Transcribed (?:by|with) (?:https?://)?[\w.-]{1,40}\.[a-z]{2,4}\S{0,40}"
    r"|(?!I |We )[^:]{1,80} (?:started|stopped) transcription|[^:]{1,80} (?:joined|left) the meeting"
    r"|AI-generated content may be incorrect\.?|Page \d{1,3}(?: of \d{1,3})?"
    r"|[\[(]?(?i:end of (?:transcript|recording))[\])]?"
)
_TIME_ALONE = re.compile(rf"(?:#+ )?[\[(]?({CLOCK})(?: ?[-–] ?{CLOCK})?[\])]?:?")
_SPOKEN_TIME = re.compile(r"\d\d?:\d\d")


def read_text(text: str) -> list[Cue]:
    return read_rows((f"line {number}", row) for number, row in enumerate(text.split("\n"), 1))


def read_rows(rows: Iterable[tuple[str, str]]) -> list[Cue]:
    """Read (place, line) pairs."""
    written = [(place, row) for place, row in rows if row.strip() and not is_product_line(row)]
    return attribute_lines(trim_margins(_without_time_marks(split_lines(written)))) if written else []


def is_product_line(row: str) -> bool:
    return _NOT_SPEECH.fullmatch(collapse(row)) is not None


def _without_time_marks(lines: list[Line]) -> list[Line]:
    marks = {index: to_seconds(match[1]) for index in range(len(lines)) if (match := _time_mark(lines, index))}
    # A mark every five minutes, as Google Meet writes, is not the time of the turn beside it.
    time_the_turns = 2 * len(marks) > sum(line.label is not None for line in lines)
    kept = []
    for index, line in enumerate(lines):
        if time_the_turns and line.label and line.start is None:
            below = marks.get(index + 1) if not line.text else None
            line = line._replace(start=marks.get(index - 1) if below is None else below)
        if index not in marks:
            kept.append(line)
    return kept


def _time_mark(lines: list[Line], index: int) -> re.Match[str] | None:
    """A lone "3:30" between turns, or between a label and its speech, is a mark; elsewhere it was said."""
    match = _TIME_ALONE.fullmatch(lines[index].whole)
    if not _SPOKEN_TIME.fullmatch(lines[index].whole) or index == 0:
        return match
    if index + 1 == len(lines):
        return None
    previous, following = lines[index - 1], lines[index + 1]
    if previous.label and not previous.text:
        return None if following.label else match
    return match if following.label and ends_sentence(previous.whole) else None
