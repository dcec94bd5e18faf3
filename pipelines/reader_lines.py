"""Give lines of text to speakers: tell a label from speech that looks like one. Shared by text and captions."""

import re
from collections import Counter

from .cues import CLOCK, NO_SPEAKERS, Cue, TranscriptError, check_speaker_count, ends_sentence, is_capitalized
from .reader_layouts import Line, recurring_labels
from .reader_margins import FIELD
from .role_words import named_role
from .speaker_names import speaker_key
from .speaker_spellings import could_be_one_person

_LABEL_INSIDE = re.compile(rf"[.?!…] (?:[\[(]?{CLOCK}[\])]? )?([^.?!…:]{{1,80}}+):")
_LABEL_WITHOUT_COLON = re.compile(r"([^.?!…]{1,80}?)(?: ?;| [-–—] |$)")
_SHORTEST_WRAPPED_LINE = 30


def attribute_lines(lines: list[Line]) -> list[Cue]:
    """One cue a line. An unlabelled line continues the speaker before it."""
    wraps = [_looks_wrapped(line, previous) for line, previous in zip(lines, [None, *lines], strict=False)]
    speakers = _find_speakers(lines, wraps)
    if not speakers:
        raise TranscriptError(NO_SPEAKERS)
    spellings = Counter(line.label for line in lines)

    cues = []
    label, indent, text, doubtful = None, 0, "", False
    for line, wrapped in zip(lines, wraps, strict=True):
        known = line.label is not None and speaker_key(line.label) in speakers
        if known and not (wrapped and spellings[line.label] == 1):
            label, indent, text, doubtful = line.label, line.indent, line.text, False
        elif label and (line.label is None or wrapped or line.indent > indent or not text):
            text = line.whole
            _refuse_label(_LABEL_WITHOUT_COLON.match(text), speakers, f"{line.place} has a label without a colon")
        else:
            label, indent, text, doubtful = line.label, line.indent, line.text, True
        if label is None:
            raise TranscriptError(f"{line.place} has text before the first speaker label; label it or remove it")
        for match in () if line.marked and line.whole == text else _LABEL_INSIDE.finditer(text):
            _refuse_label(match, speakers, f"{line.place} has a second speaker label; start a new line for each turn")
        cues.append(Cue(label, text, line.start, line.place, doubtful=doubtful))
    return cues


def _looks_wrapped(line: Line, previous: Line | None) -> bool:
    if previous is None or line.marked or not line.label or not line.label[0].islower():
        return False
    labels_are_lower_case = previous.label is not None and previous.label[0].islower()
    is_cut_short = len(previous.whole) >= _SHORTEST_WRAPPED_LINE and not ends_sentence(previous.whole)
    return is_cut_short and not labels_are_lower_case


def _find_speakers(lines: list[Line], wraps: list[bool]) -> set[str]:
    """Trust labels that recur, and weaker evidence only while a side of the dialogue is missing."""
    unwrapped = [line for line, wrapped in zip(lines, wraps, strict=True) if not wrapped]
    openers = {speaker_key(line.label): line.label for line in unwrapped if line.label}
    recurring = {key for key in recurring_labels(lines) if not FIELD.fullmatch(key)}
    margin = min((line.indent for line in lines), default=0)
    at_margin = {speaker_key(line.label or "") for line in unwrapped if line.indent == margin}

    speakers = {speaker_key(line.label) for line in lines if line.label and line.marked} | (recurring & openers.keys())
    stating_roles = {key for key, label in openers.items() if named_role(label)}
    for weaker in (stating_roles, recurring, set() if "" in at_margin else at_margin):
        if len(speakers) < 2:
            speakers |= weaker
    check_speaker_count(len(speakers))
    sure = [openers.get(key, key) for key in speakers]
    return speakers | {key for key in at_margin - speakers - {""} if _is_rare_speaker(openers[key], sure)}


def _is_rare_speaker(label: str, speakers: list[str]) -> bool:
    """Whether a label that occurs once is a role, another spelling, or a full name among full names."""
    if not speakers:
        return False
    if named_role(label) or any(could_be_one_person(label, speaker) for speaker in speakers):
        return True
    are_full_names = all(" " in speaker_key(name) for name in (label, *speakers))
    return are_full_names and is_capitalized(label) and not FIELD.search(label)


def _refuse_label(match: re.Match[str] | None, speakers: set[str], message: str) -> None:
    if match and speaker_key(match[1]) in speakers:
        raise TranscriptError(message)
