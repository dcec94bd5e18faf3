"""What every reader shares: the cue that it yields, the error that it raises, times and titles."""

import re
from typing import NamedTuple

CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,6})?"

_TIME = re.compile(r"(?:\d{1,3}:){0,2}\d{1,15}(?:[.,]\d{1,20})?(?:[eE][-+]?\d\d?)?")
_PERSONAL = re.compile(r"\b(?:i|me|my|myself|you|your|we)\b", re.IGNORECASE)
_NOTICE = re.compile(r"\b(?:transcri\w{1,9}|confidential|export(?:ed)?|generated|recorded)\b", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:sessions?|meeting|interview|intake|therapy|counsell?ing|check-in|notes|report|(?:19|20)\d\d)\b",
    re.IGNORECASE,
)
_NAME_PARTICLES = {"al", "bin", "da", "de", "del", "den", "der", "di", "du", "la", "le", "van", "von"}


class TranscriptError(ValueError):
    """A transcript that cannot be read safely. The message is one line and never holds speech."""


class Cue(NamedTuple):
    """A stretch of speech under one label. `place` ("line 12") lets an error point to it without quoting it."""

    label: str
    text: str
    start: float | None
    place: str
    role: str | None = None


def collapse(text: str) -> str:
    return " ".join(text.split())


def to_seconds(time: object) -> float | None:
    """Read a number, `m:ss` or `h:mm:ss`. Anything else is unknown: no transcript is refused over a time."""
    if isinstance(time, int) and not 0 <= time < 10**15:
        return None
    written = str(time).strip(" []()")
    if not _TIME.fullmatch(written):
        return None
    parts = reversed(written.replace(",", ".").split(":"))
    return round(sum(float(part) * 60**power for power, part in enumerate(parts)), 6)


def ends_sentence(text: str) -> bool:
    return text.rstrip("\"'”’)]").endswith((".", "?", "!", "…"))


def is_capitalized(text: str) -> bool:
    return not any(word[0].islower() and word not in _NAME_PARTICLES for word in text.split())


def is_title(text: str) -> bool:
    """Whether a line above the dialogue can be left out with no fear that somebody said it."""
    if not any(map(str.isalnum, text)):
        return True
    if _PERSONAL.search(text) or len(text) > 200:
        return False
    if _NOTICE.search(text):
        return True
    return not ends_sentence(text) and (is_capitalized(text) or bool(_TITLE.search(text)))
