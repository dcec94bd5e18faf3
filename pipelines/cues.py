"""What every reader shares: the cue that it yields, the errors that it raises, limits, times and titles."""

import re
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

MAX_SIZE = 50_000_000
MAX_LINES = 500_000
MAX_SPEAKERS = 30
NO_SPEAKERS = (
    "has no speaker labels, so it is not a dialogue; export it with speaker names, transcribe it with diarization "
    '(whisperx --diarize), or start each turn with "Therapist:" or "Client:"'
)
CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,6})?"

_TIME = re.compile(r"(?:\d{1,3}:){0,2}\d{1,15}(?:[.,]\d{1,20})?(?:[eE][-+]?\d\d?)?")
_TIME_OF_DAY = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))? ?([AP])M", re.IGNORECASE)
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\xad\ufeff\u200b\u200e\u200f\u202a-\u202e]")
_PERSONAL = re.compile(r"\b(?:i|me|my|myself|you|your|we)\b", re.IGNORECASE)
_NOTICE = re.compile(r"\b(?:transcri\w{1,9}|confidential|export(?:ed)?|generated|recorded)\b", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:sessions?|meeting|interview|intake|therapy|counsell?ing|check-in|notes|report|(?:19|20)\d\d)\b",
    re.IGNORECASE,
)
_NAME_PARTICLES = {"al", "bin", "da", "de", "del", "den", "der", "di", "dos", "du", "la", "le", "van", "von"}


class TranscriptError(ValueError):
    """A transcript that cannot be read safely. The message is one line and never holds speech."""


class UnknownTherapist(TranscriptError):
    """The transcript is readable, but the caller must say which of `labels` is the therapist."""

    def __init__(self, message: str, labels: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.labels = list(labels)


class Cue(NamedTuple):
    """A stretch of speech under one label. `place` ("line 12") lets an error point to it without quoting it."""

    label: str
    text: str
    start: float | None
    place: str
    role: str | None = None  # from a field beside the label
    role_source: str | None = None  # only in turns that were read before
    doubtful: bool = False  # the label may be speech with a colon


def load_parser(module: str, package: str) -> Any:
    """Import on first use: a model folder runs without this package, and so without its dependencies."""
    try:
        return import_module(module)
    except ImportError:
        raise TranscriptError(f"needs a parser that is not installed: pip install {package}") from None


def check_size(size: int = 0, lines: int = 0) -> None:
    if size > MAX_SIZE or lines > MAX_LINES:
        raise TranscriptError(f"is over the size limit of {MAX_SIZE // 10**6} MB or {MAX_LINES:,} lines")


def check_speaker_count(count: int) -> None:
    if count > MAX_SPEAKERS:
        raise TranscriptError(f"is not a dialogue: it has {count} different labels, and the limit is {MAX_SPEAKERS}")


def clean_text(text: str) -> str:
    """One kind of line end, and no invisible marks."""
    return _INVISIBLE.sub("", _LINE_END.sub("\n", text))


def collapse(text: str) -> str:
    return " ".join(text.split())


def to_seconds(time: object) -> float | None:
    """Read a number, `m:ss`, `h:mm:ss` or `4:15 PM`. Anything else is unknown: nothing is refused over a time."""
    if isinstance(time, int) and not 0 <= time < 10**15:
        return None
    written = str(time).strip(" []()").removesuffix("s")
    if clock := _TIME_OF_DAY.fullmatch(written):
        hours = int(clock[1]) % 12 + 12 * (clock[4].upper() == "P")
        return 3600.0 * hours + 60 * int(clock[2]) + int(clock[3] or 0)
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
