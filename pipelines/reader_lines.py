"""Give lines of text to speakers: tell `Name:` from a colon in speech. Shared by plain text and captions."""

import re
from collections import Counter
from typing import NamedTuple

from .cues import CLOCK, Cue, TranscriptError, collapse, ends_sentence, to_seconds
from .speakers import could_be_label, named_role, speaker_key

# Every repeat is bounded, so a match costs the same on a line of any length.
_LABELLED = re.compile(
    rf"(?:[\[(]?(?P<before>{CLOCK}(?: ?[AP]M\b)?)(?: ?[-–] ?{CLOCK})?[\])]? ?[-–]? ?)?"
    r"(?:[-•] |>> ?)?(?:\*\*)?(?P<label>[^:]{1,80}?)(?:\*\*)?"
    rf"(?: [\[(]?(?P<after>{CLOCK})[\])]?)? ?"
    r"(?!(?<=\d):\d\d|://):(?:\*\*)?"
)
_BRACKETED_TIME = re.compile(rf"[\[(]({CLOCK})[\])]:? ?")
_LABEL_INSIDE = re.compile(rf"[.?!…] (?:[\[(]?{CLOCK}[\])]? )?([^.?!…:]{{1,80}}+):")
_LABEL_WITHOUT_COLON = re.compile(r"(.{1,80}?)(?: ?;| [-–—] |$)")
_SHORTEST_WRAPPED_LINE = 30


class Line(NamedTuple):
    """`label` may yet prove to be speech, unless it is `marked` as a voice; `whole` is the line with it left in."""

    label: str | None
    text: str
    whole: str
    start: float | None
    place: str
    indent: int = 0
    marked: bool = False


def split_label(raw: str, place: str, start: float | None = None) -> Line:
    whole = collapse(raw)
    indent = len(raw) - len(raw.lstrip())
    label, text, time = None, whole, None
    if (match := _LABELLED.match(whole)) and match["label"].strip(" ()[]") and could_be_label(match["label"]):
        label, text, time = match["label"].strip(), whole[match.end() :].lstrip(), match["before"] or match["after"]
    if match := _BRACKETED_TIME.match(text):
        text, time = text[match.end() :], time or match[1]
    return Line(label, text, whole if label else text, to_seconds(time) if start is None else start, place, indent)


def attribute_lines(lines: list[Line]) -> list[Cue]:
    """One cue a line. An unlabelled line continues the speaker before it."""
    wraps = [_looks_wrapped(line, previous) for line, previous in zip(lines, [None, *lines], strict=False)]
    speakers = _find_speakers(lines, wraps)
    if not speakers:
        raise TranscriptError('found no speaker labels; each turn must start like "Therapist: ..."')
    spellings = Counter(line.label for line in lines)

    cues = []
    label, indent = None, 0
    for line, wrapped in zip(lines, wraps, strict=True):
        known = line.label is not None and speaker_key(line.label) in speakers
        if known and not (wrapped and spellings[line.label] == 1):
            label, indent, text = line.label, line.indent, line.text
        elif label and (line.label is None or not known and (wrapped or line.indent > indent)):
            text = line.whole
            _refuse_label(_LABEL_WITHOUT_COLON.match(text), speakers, f"{line.place} has a label without a colon")
        elif line.label:
            raise TranscriptError(
                f"{line.place} could be another speaker or speech with a colon; if speech, put its label first"
            )
        if label is None:
            raise TranscriptError(f"{line.place} has text before the first speaker label; label it or remove it")
        for match in () if line.marked else _LABEL_INSIDE.finditer(text):
            _refuse_label(match, speakers, f"{line.place} has a second speaker label; start a new line for each turn")
        cues.append(Cue(label, text, line.start, line.place))
    return cues


def _looks_wrapped(line: Line, previous: Line | None) -> bool:
    if previous is None or line.marked or not line.label or not line.label[0].islower():
        return False
    labels_are_lower_case = previous.label is not None and previous.label[0].islower()
    is_cut_short = len(previous.whole) >= _SHORTEST_WRAPPED_LINE and not ends_sentence(previous.whole)
    return is_cut_short and not labels_are_lower_case


def _find_speakers(lines: list[Line], wraps: list[bool]) -> set[str]:
    """Trust labels that recur, and weaker evidence only while a side of the dialogue is missing."""
    counts = Counter(speaker_key(line.label) for line in lines if line.label)
    unwrapped = [line for line, wrapped in zip(lines, wraps, strict=True) if not wrapped]
    openers = {speaker_key(line.label) for line in unwrapped if line.label}
    recurring = {key for key, count in counts.items() if count > 1}
    margin = min((line.indent for line in lines), default=0)
    at_margin = {speaker_key(line.label or "") for line in unwrapped if line.indent == margin}

    speakers = {speaker_key(line.label) for line in lines if line.label and line.marked} | (recurring & openers)
    for weaker in (set(filter(named_role, openers)), recurring, set() if "" in at_margin else at_margin):
        if len(speakers) < 2:
            speakers |= weaker
    return speakers


def _refuse_label(match: re.Match[str] | None, speakers: set[str], message: str) -> None:
    if match and speaker_key(match[1]) in speakers:
        raise TranscriptError(message)
