"""Read `Speaker: text` lines, leaving out titles, header fields, time marks and footers."""

import re
from collections import Counter

from .cues import CLOCK, Cue, ends_sentence, is_capitalized, is_title
from .reader_lines import Line, attribute_lines, split_label
from .speakers import named_role, speaker_key

_NOT_SPEECH = re.compile(
    r"\d\d:\d\d:\d\d|[-=_*]{3,200}|(?:Meeting|Transcription) ended after [\d:]{4,8}\W{0,4}"
    r"|This editable transcript was computer generated and might contain errors.{0,200}"
    r"|[\[(]?(?i:end of (?:transcript|recording))[\])]?"
)
_FIELD = re.compile(
    r"\b(?:date|time|title|subject|topic|session|meeting|transcript|attendees|participants|present|location|clinic"
    r"|duration|dob|id|name|file|source|notes?|exported|generated|recorded|transcribed)\b",
    re.IGNORECASE,
)


def read_text(text: str) -> list[Cue]:
    lines = [split_label(raw, f"line {number}") for number, raw in enumerate(text.split("\n"), 1)]
    lines = [line for line in lines if line.whole and not _NOT_SPEECH.fullmatch(line.whole)]
    lines = [line for index, line in enumerate(lines) if not _is_time_mark(lines, index)]
    return attribute_lines(lines[_header_length(lines) :])


def _is_time_mark(lines: list[Line], index: int) -> bool:
    """A lone "3:30" between turns is a mark; after an unfinished sentence it was said."""
    if not re.fullmatch(CLOCK, lines[index].whole):
        return False
    before_turn = index + 1 < len(lines) and lines[index + 1].label is not None
    return before_turn and (index == 0 or ends_sentence(lines[index - 1].whole))


def _header_length(lines: list[Line]) -> int:
    counts = Counter(speaker_key(line.label) for line in lines if line.label)
    length = 0
    # "Client: Tomás Ferreira" may be a field or a turn. It is a field if a sure field follows it.
    undecided = False
    for index, line in enumerate(lines):
        if line.label is None:
            lists_attendees = index > 0 and lines[index - 1].whole.rstrip(":") == "Attendees"
            if not (lists_attendees or is_title(line.whole)):
                break
            length = length if undecided else index + 1
            continue
        recurs = counts[speaker_key(line.label)] > 1
        holds_name = bool(line.text) and is_capitalized(line.text) and not ends_sentence(line.text)
        never_speaks = not recurs and len(counts) > 2 and (named_role(line.label) or " " in line.text)
        if not recurs and _FIELD.search(line.label) or never_speaks and holds_name:
            length, undecided = index + 1, False
        elif holds_name and named_role(line.label):
            undecided = True
        else:
            break
    return length
