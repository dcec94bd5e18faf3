"""Read a JSON list of turns or chat messages."""

import json
from typing import Any

from .cues import Cue, TranscriptError
from .reader_records import field_name, read_records, settle_time_unit

_LIST_FIELDS = ("turns", "messages", "segments", "utterances")


def read_json(text: str) -> list[Cue]:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_integer, strict=False)
    except json.JSONDecodeError as error:
        raise TranscriptError(f"is not valid JSON (line {error.lineno}, column {error.colno})") from None
    except RecursionError:
        raise TranscriptError("is JSON that is nested too deeply") from None
    if isinstance(document, dict):
        lists = [value for name, value in document.items() if field_name(name) in _LIST_FIELDS and value]
        if len(lists) > 1:
            raise TranscriptError("has several lists that could be the turns; keep one")
        document = lists[0] if lists else None
    if not isinstance(document, list):
        raise TranscriptError(f"is JSON with no list of turns, bare or under one of: {', '.join(_LIST_FIELDS)}")
    return settle_time_unit(read_records((f"item {number}", item) for number, item in enumerate(document, 1)))


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise TranscriptError("repeats a key in one JSON object, which could hide speech")
    return fields


def _integer(digits: str) -> int | str:
    # int() raises on thousands of digits.
    return int(digits) if len(digits) < 100 else digits
