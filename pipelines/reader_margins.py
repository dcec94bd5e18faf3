"""What stands above and below the dialogue: titles, fields such as `Date:`, and automatic summaries."""

import re
from collections.abc import Sequence

from .cues import TranscriptError, ends_sentence, is_capitalized, is_title
from .reader_layouts import COLON, Line, recurring_labels, split_line
from .role_words import named_role
from .speaker_names import speaker_key

FIELD = re.compile(
    r"\b(?:date|time|title|subject|topic|session|meeting|transcript|attendees|participants|speakers|present|location"
    r"|clinic|duration|dob|id|name|file|source|notes?|homework|items|exported|generated|recorded|transcribed)\b",
    re.IGNORECASE,
)
_HEADING = (
    r"\W{{0,6}}(?:(?:ai|ai-generated|automatic|auto-generated|meeting|session|quick|suggested|full|audio) ){{0,2}}"
    r"(?:{})(?: \([^()]{{1,40}}\)| by [\w ]{{1,30}})?[:* ]{{0,4}}"
)
_SUMMARY_WORDS = (
    "summary(?: keywords)?|recap|overview|ai notes|keywords|key (?:points|takeaways)|action items|next steps"
)
_SUMMARY_HEADING = re.compile(_HEADING.format(_SUMMARY_WORDS), re.IGNORECASE)
# Above the dialogue, "Session notes" is only a title.
_CLOSING_HEADING = re.compile(_HEADING.format(f"{_SUMMARY_WORDS}|notes"), re.IGNORECASE)
_TRANSCRIPT_HEADING = re.compile(_HEADING.format("(?:[^:]{1,200} [-–—] )?transcript(?:ion)?"), re.IGNORECASE)
_SUMMARY_FIELD = re.compile(r"\W{0,6}(?:[\w-]{1,15} )?(?:summary|recap|overview)\**:", re.IGNORECASE)
_LIST_HEADING = re.compile(r"(?:attendees|participants|speakers|invited):?", re.IGNORECASE)
_BULLETS = ("-", "•", "*")


def trim_margins(lines: list[Line]) -> list[Line]:
    """The lines of the dialogue alone."""
    speakers = {key for key in recurring_labels(lines) if not FIELD.fullmatch(key)}
    lines = lines[_summary_end(lines, speakers) :]
    lines = lines[_header_length(lines) :]
    spoken = _spoken(lines, speakers)
    for index, line in enumerate(lines):
        if spoken and index > spoken[0] and _is_closing_heading(line, lines[index - 1]):
            if index < spoken[-1]:
                raise TranscriptError(f"{line.place} starts a summary or notes inside the dialogue; remove them")
            return lines[:index]
    return lines


def refuse_speech(rows: Sequence[tuple[str, str]], where: str) -> None:
    """Check that (place, text) rows around a table hold only titles, fields and summaries."""
    in_summary = False
    for index, (place, text) in enumerate(rows):
        in_summary = in_summary or _opens_summary(text)
        if not (in_summary or _is_header_line(text, rows[index - 1][1] if index else "")):
            raise TranscriptError(f"{place} is {where} and may be speech; move it or remove it")


def _opens_summary(text: str) -> bool:
    return bool(_SUMMARY_HEADING.fullmatch(text) or _SUMMARY_FIELD.match(text))


def _is_closing_heading(line: Line, previous: Line) -> bool:
    # Right under a label, or in the middle of a sentence, "next steps" was said.
    follows_speech = bool(previous.text) and (ends_sentence(previous.whole) or line.whole.istitle())
    return follows_speech and not line.whole[0].islower() and bool(_CLOSING_HEADING.fullmatch(line.whole))


def _spoken(lines: list[Line], speakers: set[str]) -> list[int]:
    """Where turns start. A bullet among plain turns is a summary's "Name: task"."""
    starts = [
        index
        for index, line in enumerate(lines)
        if line.label and (speaker_key(line.label) in speakers or line.marked or named_role(line.label))
    ]
    plain = [index for index in starts if not lines[index].whole.startswith(_BULLETS)]
    return plain if 2 * len(plain) > len(starts) else starts


def _summary_end(lines: list[Line], speakers: set[str]) -> int:
    spoken = [index for index in _spoken(lines, speakers) if not _holds_name(lines[index])]
    if not spoken:
        return 0
    first = spoken[0]
    opening = max((index for index in range(first) if _opens_summary(lines[index].whole)), default=None)
    if opening is None:
        return max(
            (index + 1 for index in range(first) if _TRANSCRIPT_HEADING.fullmatch(lines[index].whole)), default=0
        )
    # A summary can hold "Name: task" lines, so its end is sought past them, up to the first question.
    question = next((index for index in spoken if "?" in lines[index].text), len(lines))
    for index in range(opening, min(question, spoken[len(spoken) // 2])):
        if _TRANSCRIPT_HEADING.fullmatch(lines[index].whole):
            return index + 1
    # "C: Hi" is shaped like a field, so the header's rules judge it.
    while first - 1 > opening and lines[first - 1].label and _holds_name(lines[first - 1]):
        first -= 1
    return first


def _holds_name(line: Line) -> bool:
    return bool(line.text) and is_capitalized(line.text) and not ends_sentence(line.text)


def _is_header_line(text: str, previous: str) -> bool:
    label = split_line(text, "", COLON).label
    return is_title(text) or bool(_LIST_HEADING.fullmatch(previous) or label and FIELD.search(label))


def _header_length(lines: list[Line]) -> int:
    recurring = recurring_labels(lines)
    label_count = len({speaker_key(line.label) for line in lines if line.label})
    length = 0
    # "Client: Tomás Ferreira" may be a field or a turn. It is a field if a sure field follows it.
    undecided = False
    for index, line in enumerate(lines):
        recurs = speaker_key(line.label or "") in recurring
        if line.label is None or line.label == line.whole and not (recurs or named_role(line.label)):
            if not _is_header_line(line.whole, lines[index - 1].whole if index else ""):
                break
            length = length if undecided else index + 1
            continue
        never_speaks = not recurs and label_count > 2 and (named_role(line.label) or " " in line.text)
        if not recurs and FIELD.search(line.label) or never_speaks and _holds_name(line):
            length, undecided = index + 1, False
        elif _holds_name(line) and named_role(line.label):
            undecided = True
        else:
            break
    return length
