"""Read turns that come as named fields: table rows, JSON objects and Python dicts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import Any

from .cues import NO_SPEAKERS, Cue, TranscriptError, to_seconds
from .role_words import CLIENT, SOURCES, THERAPIST, THERAPIST_ROLE, named_role, side_of

Record = tuple[str, dict[str, Any]]  # a place, and fields under their `field_name`

# In order of preference, as `field_name` writes them.
SPEAKER_FIELDS = (
    *("speaker", "interlocutor", "speakername", "speakerlabel", "speakerdisplayname", "speakerid", "role"),
    *("speakerrole", "participantrole", "who", "whospoke", "talker", "spk", "name", "participantname", "person"),
    *("participant", "author", "sender", "from"),
)
TEXT_FIELDS = (
    *("text", "utterancetext", "content", "value", "message", "speech", "transcript", "transcription"),
    *("dialogue", "dialog", "sentence", "said", "whatwassaid", "spokentext", "transcripttext", "utterance"),
)
_SECOND_FIELDS = (
    *("start", "starttime", "starts", "startsec", "startseconds", "startoffset", "timestamp", "timecode", "time"),
    *("begin", "ts"),
)
_MILLISECOND_FIELDS = (
    *("startms", "starttimems", "timestampms", "timems", "offsetms", "offsetmilliseconds", "beginoffsetmillis"),
)
_SESSION_FIELDS = ("transcriptid", "sessionid", "conversationid", "dialogueid", "session", "annotatorid")
_INSTRUCTION_ROLES = ("system", "developer")
_SECONDS_IN_A_DAY = 86_400
# A word takes about 400 ms to say, and nobody takes 100 s over one.
_FEWEST_MILLISECONDS_A_WORD = 100


def field_name(name: object) -> str:
    return re.sub(r"[\W_]", "", str(name).casefold())


def named_fields(record: object, place: str) -> dict[str, Any]:
    if not isinstance(record, Mapping):
        raise TranscriptError(f'{place} is not a turn with "speaker" and "text", or "role" and "content"')
    return {field_name(name): value for name, value in record.items()}


def first_written(fields: Mapping[str, Any], names: Sequence[str]) -> str:
    """The first of these fields that is filled in."""
    return next(filter(None, (_written(fields[name]) for name in names if name in fields)), "")


def is_instruction(fields: Mapping[str, Any]) -> bool:
    return _written(fields.get("role")).casefold() in _INSTRUCTION_ROLES


def read_records(records: Iterable[Record]) -> list[Cue]:
    """One cue for each record, chat instructions aside."""
    turns = [(place, fields) for place, fields in records if not is_instruction(fields)]
    for name in _SESSION_FIELDS:
        if (count := len({_written(fields.get(name)) for _, fields in turns} - {""})) > 1:
            raise TranscriptError(f"holds {count} transcripts, by its {name.replace('id', '_id')}; give one at a time")
    if turns and not any(first_written(fields, SPEAKER_FIELDS) for _, fields in turns):
        raise TranscriptError(NO_SPEAKERS)
    return [_read_record(fields, place) for place, fields in turns]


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
    label = first_written(fields, SPEAKER_FIELDS)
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
    return _with_role(Cue(label, worded.pop() if worded else texts[0], start, place), fields)


def _with_role(cue: Cue, fields: dict[str, Any]) -> Cue:
    role = first_written(fields, ("role", "speakerrole"))
    if role == cue.label:
        return cue
    if cue.label in (THERAPIST, CLIENT) and role:
        # Our own turns: "speaker" is a side, which several people can share.
        source, label = _written(fields.get("rolesource")), _written(fields.get("label"))
        if source in SOURCES and label:
            if side_of(role) != cue.label:
                raise TranscriptError(f'{cue.place} has a "speaker" and a "role" that disagree')
            return cue._replace(label=label, role=role, role_source=source)
        if cue.label == CLIENT and named_role(role) != THERAPIST_ROLE:
            return cue._replace(label=role)
    return cue._replace(role=named_role(role) if role else None)


def _first(fields: dict[str, Any], names: Sequence[str]) -> Any:
    return next((fields[name] for name in names if name in fields), None)


def _written(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).strip() if isinstance(value, str | int) else ""


def _text(value: object, place: str) -> str:
    if value is None or isinstance(value, str | int):
        return "" if value is None else str(value)
    if isinstance(value, list) and all(isinstance(part, dict) and isinstance(part.get("text"), str) for part in value):
        return " ".join(part["text"] for part in value)
    raise TranscriptError(f"{place} has content that is not text")
