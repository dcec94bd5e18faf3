"""Read JSON or JSON Lines: turns, chat messages, or a speech recognizer's segments and words."""

import json
import re
from collections.abc import Iterator
from typing import Any

from .cues import Cue, TranscriptError, check_size
from .reader_recognizers import CHANNEL_FIELDS, count_voices, read_items, speakers_by_time
from .reader_records import field_name, named_fields

MAX_DEPTH = 50

_TURN_LISTS = ("turns", "messages", "conversation", "dialogue", "utterances", "segments")
# Where a product keeps its speech, as `field_name` writes the keys. Segments come before the words that repeat them.
_PATHS = (
    *((name,) for name in _TURN_LISTS),
    *((name,) for name in ("entries", "sentences", "chunks", "transcript", "transcription", "recognizedphrases")),
    ("results", "utterances"),  # Deepgram
    ("results", "audiosegments"),  # Amazon Transcribe
    ("results", "channellabels", "channels", "items"),
    ("results", "items"),
    ("results", "channels", "words"),  # Deepgram
    ("monologues", "elements"),  # Rev AI
    ("segments", "words"),  # WhisperX
    ("wordsegments",),
    ("words",),  # AssemblyAI
    ("results",),
)
_WRAPPERS = ("data", "result", "transcript", "transcription", "session")
_BEST_GUESS_FIELDS = ("alternatives", "nbest")
_SPACE = re.compile(r"\s*")
_TOO_DEEP = f"is JSON that is nested more than {MAX_DEPTH} levels deep"


def read_json(text: str) -> list[Cue]:
    document = _parse(text)
    if isinstance(document, list):
        return read_items(list(_items({"turns": document}, ("turns",))))
    fields = _fields(document) if isinstance(document, dict) else {}
    fields = next((_fields(fields[name]) | fields for name in _WRAPPERS if isinstance(fields.get(name), dict)), fields)
    lists = {path: items for path in _PATHS if (items := list(_items(fields, path)))}
    if ("results", "items") in lists:
        speakers_by_time(lists["results", "items"], _items(fields, ("results", "speakerlabels", "segments", "items")))
    if sum(count_voices(lists.get((name,), [])) > 0 for name in _TURN_LISTS) > 1:
        raise TranscriptError("has several lists that could be the turns; keep one")
    if not lists and not any(fields.get(name) == [] for name in _TURN_LISTS):
        if not isinstance(fields.get("text"), str):
            raise TranscriptError(f"is JSON with no list of turns, bare or under one of: {', '.join(_TURN_LISTS)}")
        return read_items([fields])
    return read_items(max(lists.values(), key=lambda items: min(count_voices(items), 2), default=[]))


def _items(node: dict[str, Any], path: tuple[str, ...], is_inside: bool = False) -> Iterator[dict[str, Any]]:
    """The objects in the list at `path`. Each inherits the speaker and channel of the objects around it."""
    inherited = {name: node[name] for name in ("speaker", *CHANNEL_FIELDS) if is_inside and name in node}
    name, rest = path[0], path[1:]
    value = node.get(name)
    if isinstance(value, dict) and rest:
        yield from _items(_fields(value), rest)
    elif isinstance(value, list):
        check_size(lines=len(value))
        for index, item in enumerate(value):
            fields = _fields(item, f"item {index + 1}")
            position = {"channel": index} if name == "channels" and fields.keys().isdisjoint(CHANNEL_FIELDS) else {}
            fields = position | inherited | fields
            yield from _items(fields, rest, is_inside=True) if rest else [fields]


def _fields(item: object, place: str = "an item") -> dict[str, Any]:
    fields = named_fields(item, place)
    for name in _BEST_GUESS_FIELDS:
        if isinstance(guesses := fields.get(name), list) and guesses and isinstance(guesses[0], dict):
            fields = {field_name(key): value for key, value in guesses[0].items()} | fields
    return fields


def _parse(text: str) -> Any:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_integer, strict=False)
    documents, end = [], 0
    try:
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            document, end = decoder.raw_decode(text, space.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        raise TranscriptError(f"is not valid JSON (line {error.lineno}, column {error.colno})") from None
    except RecursionError:
        raise TranscriptError(_TOO_DEEP) from None
    level = documents
    for _ in range(MAX_DEPTH):
        children = (one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list))
        level = [child for group in children for child in group if isinstance(child, dict | list)]
    if level:
        raise TranscriptError(_TOO_DEEP)
    if (
        len(documents) > 1
        and isinstance(documents[0], dict)
        and not _fields(documents[0]).keys().isdisjoint(_TURN_LISTS)
    ):
        raise TranscriptError(f"holds {len(documents)} transcripts; give one at a time")
    return documents[0] if len(documents) == 1 else documents


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise TranscriptError("repeats a key in one JSON object, which could hide speech")
    return fields


def _integer(digits: str) -> int | str:
    # int() raises on thousands of digits.
    return int(digits) if len(digits) < 100 else digits
