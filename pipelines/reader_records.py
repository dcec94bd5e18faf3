"""Read turns that come as named fields: table rows, JSON objects and Python dicts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import Any

from .cues import Cue, TranscriptError, to_seconds
from .speakers import CLIENT, THERAPIST, named_role, speaker_key

# In order of preference, as `field_name` writes them.
SPEAKER_FIELDS = (
    *("speaker", "interlocutor", "speakername", "speakerlabel", "speakerid", "role", "speakerrole"),
    *("who", "name", "person", "participant", "author", "from"),
)
TEXT_FIELDS = (
    *("text", "utterancetext", "content", "value", "message", "speech", "transcript", "transcription"),
    *("dialogue", "dialog", "sentence", "said", "utterance"),
)
_SECOND_FIELDS = ("start", "starttime", "starts", "startsec", "startseconds", "timestamp", "time", "begin")
_MILLISECOND_FIELDS = ("startms", "starttimems", "timestampms", "timems", "offsetms")
_SESSION_FIELDS = ("transcriptid", "sessionid", "conversationid", "dialogueid", "session", "annotatorid")
_INSTRUCTION_ROLES = ("system", "developer")
_SECONDS_IN_A_DAY = 86_400
# A word takes about 400 ms to say, and nobody takes 100 s over one.
_FEWEST_MILLISECONDS_A_WORD = 100


def field_name(name: object) -> str:
    return re.sub(r"[\W_]", "", str(name).casefold())


def read_records(records: Iterable[tuple[str, Any]]) -> list[Cue]:
    """One cue for each (place, record), chat instructions aside."""
    turns = []
    for place, record in records:
        if not isinstance(record, Mapping):
            raise TranscriptError(f'{place} is not a turn with "speaker" and "text", or "role" and "content"')
        fields = {field_name(name): value for name, value in record.items()}
        if _written(fields.get("role")).casefold() not in _INSTRUCTION_ROLES:
            turns.append((place, fields))
    for name in _SESSION_FIELDS:
        if (count := len({_written(fields.get(name)) for _, fields in turns} - {""})) > 1:
            raise TranscriptError(f"holds {count} transcripts, by its {name.replace('id', '_id')}; give one at a time")
    cues = [_read_record(fields, place) for place, fields in turns]
    return _restore_labels(cues, [_written(fields.get("label")) for _, fields in turns])


def settle_time_unit(cues: list[Cue]) -> list[Cue]:
    """Files count `start` in seconds or in milliseconds without saying which; the pace of speech tells."""
    timed = [(cue.start, len(cue.text.split())) for cue in cues if cue.start is not None]
    paces = [(later - start) / words for (start, words), (later, _) in pairwise(timed) if words and later > start]
    latest = max((start for start, _ in timed), default=0)
    per_second = 1000 if paces and median(paces) >= _FEWEST_MILLISECONDS_A_WORD and latest >= 1000 else 1
    if latest / per_second > _SECONDS_IN_A_DAY:
        return [cue._replace(start=None) for cue in cues]
    return [cue if cue.start is None else cue._replace(start=cue.start / per_second) for cue in cues]


def _read_record(fields: dict[str, Any], place: str) -> Cue:
    label = _written(_first(fields, SPEAKER_FIELDS))
    if not label:
        raise TranscriptError(f"{place} has no speaker label")
    texts = [_text(fields[name], place) for name in TEXT_FIELDS if name in fields]
    if not texts:
        raise TranscriptError(f'{place} has no "text" or "content"')
    # "utterance" is as often a row number as the speech.
    worded = {text for text in texts if any(map(str.isalpha, text))}
    if len(worded) > 1:
        raise TranscriptError(f'{place} has several fields that could be the speech; keep one, named "text"')
    start = to_seconds(_first(fields, _SECOND_FIELDS))
    if (milliseconds := to_seconds(_first(fields, _MILLISECOND_FIELDS))) is not None:
        start = milliseconds / 1000
    role = _written(_first(fields, ("role", "speakerrole")))
    return Cue(label, worded.pop() if worded else texts[0], start, place, None if role == label else named_role(role))


def _first(fields: dict[str, Any], names: Sequence[str]) -> Any:
    return next((fields[name] for name in names if name in fields), None)


def _written(value: object) -> str:
    return str(value).strip() if isinstance(value, str | int) else ""


def _text(value: object, place: str) -> str:
    if value is None or isinstance(value, str | int):
        return "" if value is None else str(value)
    if isinstance(value, list) and all(isinstance(part, dict) and isinstance(part.get("text"), str) for part in value):
        return " ".join(part["text"] for part in value)
    raise TranscriptError(f"{place} has content that is not text")


def _restore_labels(cues: list[Cue], labels: list[str]) -> list[Cue]:
    """Our own turns, read again, keep their labels. In other data "label" is a class, which follows no speaker."""
    roles = {cue.label for cue in cues}
    keys = [speaker_key(label) for label in labels]
    pairs = set(zip((cue.label for cue in cues), keys, strict=True))
    if not (all(keys) and roles <= {THERAPIST, CLIENT} and len(pairs) == len(roles) == len(set(keys))):
        return cues
    return [cue._replace(label=label, role=cue.label) for cue, label in zip(cues, labels, strict=True)]
