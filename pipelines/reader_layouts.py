"""The ways in which a line of text names its speaker, and which of them a document uses."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .cues import CLOCK, collapse, ends_sentence, is_capitalized, to_seconds
from .role_words import named_role
from .speaker_names import could_be_label, speaker_key


class Line(NamedTuple):
    """`label` may yet prove to be speech, unless the format `marked` it; `whole` is the line with it left in."""

    label: str | None
    text: str
    whole: str
    start: float | None
    place: str
    indent: int = 0
    marked: bool = False


class Layout(NamedTuple):
    pattern: str
    marked: bool = False  # speech never looks like this
    weak: bool = False  # speech often does, so the label must be a capitalized name or a role


# In these patterns a tab stands for any wide gap. Every repeat is bounded, so a line's length costs nothing.
_TIME = rf"{CLOCK}(?:\s?[AaPp][Mm]\b)?"
_STAMP = rf"[\[(]?(?:\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}},? )?(?P<time>{_TIME})(?:\s?(?:[-–]|-->)\s?{_TIME})?[\])]?"
_NAME = r"(?:#{1,6} )?(?:\*\*)?(?P<label>[^\t:]{1,80}?)(?:\*\*)?"
_SPEAKER = r"(?:[-•*]\s|>>\s?|\d{1,4}[.)]?\s(?=[^\W\d]))?(?:\*\*)?(?P<label>[^:]{1,80}?)(?:\*\*)?"
_COLON = r"\s?(?!(?<=\d):\d\d|://):(?:\*\*)?"
_DASH = r"\s?[-–—|•]?\s?"
_IN_BRACKETS = r"\[(?P<label>[^\[\]:]{1,80})\]"

COLON = Layout(rf"(?:{_STAMP}{_DASH})?{_SPEAKER}(?:\s[\[(]?(?P<later>{_TIME})[\])]?)?{_COLON}")  # Name: text
_NARROW = Layout(rf"{_NAME} {_STAMP}$", weak=True)  # Name 0:03
_LAYOUTS = (
    Layout(rf"{_SPEAKER}\s?(?=[\[(]){_STAMP}{_COLON}", marked=True),  # Name (0:03): text
    Layout(rf"{_IN_BRACKETS}\s{_STAMP}$", marked=True),  # [Name] 16:15:03
    Layout(rf"{_NAME}(?:\t|\s[-–—|•]\s|\s(?=[\[(])){_STAMP}(?:$|\t|(?<=[\])]) )", marked=True),  # Name   0:03   text
    Layout(rf"{_STAMP}\t{_NAME}:?\t", marked=True),  # 0:03   Name   text
    Layout(rf"{_SPEAKER}{_COLON}\s{_STAMP}(?:\s|$)"),  # Name: 0:03 text, on every turn
    COLON,
    Layout(rf"(?:{_STAMP}\s)?{_IN_BRACKETS}(?!:)"),  # [Name] text
    _NARROW,
    Layout(rf"{_NAME} {_STAMP}\s", weak=True),  # Name 0:03 text
    Layout(rf"{_STAMP}{_DASH}(?<=\s){_NAME}$", weak=True),  # 0:03 Name
    Layout(rf"{_NAME}\t", weak=True),  # Name   text
    Layout(rf"(?:{_STAMP}\s)?{_NAME} [-–—] ", weak=True),  # Name - text
    Layout(rf"{_NAME}$", weak=True),  # Name
)
_WIDE_GAP = re.compile(r"\s{2,}|\t")
_BRACKETED_TIME = re.compile(rf"[\[(]({_TIME})(?:\s?(?:[-–]|-->)\s?{_TIME})?[\])]:? ?")
_LINES_SAMPLED = 1000


def split_lines(rows: Sequence[tuple[str, str]]) -> list[Line]:
    """Split each (place, row) by the layout that finds the most recurring labels."""
    layout = max(_LAYOUTS, key=lambda layout: _support(rows[:_LINES_SAMPLED], layout))
    lines = [split_line(row, place, layout) for place, row in rows]
    # Someone who corrects an export by hand types a known name in a layout of their own.
    known = recurring_labels(lines)
    others = [other for other in _LAYOUTS if other != layout and (other.marked or other in (COLON, _NARROW))]
    for index, (place, row) in enumerate(rows):
        if known and lines[index].label is None and ":" in row:
            attempts = (split_line(row, place, other) for other in others)
            lines[index] = next((one for one in attempts if speaker_key(one.label or "") in known), lines[index])
    return lines


def split_line(row: str, place: str, layout: Layout) -> Line:
    whole = collapse(row)
    spaced = _WIDE_GAP.sub("\t", row.strip()).replace("\xa0", " ")
    label, text, time = None, whole, None
    if (match := re.match(layout.pattern, spaced)) and (label := _label(match["label"], layout)):
        groups = match.groupdict()
        text, time = collapse(spaced[match.end() :]), groups.get("time") or groups.get("later")
    if (match := _BRACKETED_TIME.match(text)) and (label or match.end() < len(text)):
        text, time = text[match.end() :], time or match[1]
    indent = len(row) - len(row.lstrip())
    start = to_seconds(time) if time else None
    return Line(label, text, whole if label else text, start, place, indent, bool(label) and layout.marked)


def recurring_labels(lines: Sequence[Line]) -> set[str]:
    counts = Counter(speaker_key(line.label) for line in lines if line.label)
    return {key for key, count in counts.items() if count > 1}


def _label(written: str, layout: Layout) -> str | None:
    label = collapse(written)
    if re.fullmatch(r"\[[^\[\]]*\]", label):
        label = label[1:-1].strip()
    if not (label.strip(" ()[]") and could_be_label(label)):
        return None
    if layout.weak:
        is_name = label[0].isupper() and is_capitalized(label) and not label.endswith(",")
        return label if not ends_sentence(label) and (is_name or named_role(label)) else None
    return label


def _support(rows: Sequence[tuple[str, str]], layout: Layout) -> tuple[int, int]:
    counts = Counter(line.label for place, row in rows if (line := split_line(row, place, layout)).label)
    trusted = [count for label, count in counts.items() if count > 1 or named_role(label or "")]
    if layout.weak:
        return (sum(trusted), 0) if len(trusted) > 1 else (-1, 0)
    return sum(trusted), counts.total() if layout == COLON or len(counts) > 1 else 0
