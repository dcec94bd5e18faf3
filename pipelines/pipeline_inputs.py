"""What the pipeline was given: one transcript, a list of them, or a stream."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from io import IOBase
from itertools import chain, islice
from typing import Any, TypeVar

from .cues import TranscriptError

SESSIONS_PER_BATCH = 8
TRANSCRIPT_COLUMNS = ("turns", "messages", "transcript", "dialogue", "text")

Item = TypeVar("Item")
Turns = list[dict[str, Any]]


def read_inputs(given: Any, read: Callable[[Any], Turns]) -> list[Turns] | Iterator[Turns]:
    """Each transcript's turns. A list is read at once, so that a bad one fails before any time is spent on others."""
    if isinstance(given, list | tuple) and given and not isinstance(given[0], Mapping):
        return [read(one) for one in given]
    if not _is_stream(given):
        return [read(given)]
    if isinstance(given, Iterator):
        first = list(islice(given, 1))
        given = chain(first, given)
        if first and _is_turn(first[0]):  # as in transformers, where a generator of messages is one chat
            return [read(list(given))]
    return _read_stream(given, read)


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def _is_stream(given: object) -> bool:
    if isinstance(given, str | bytes | list | tuple | Mapping | IOBase):  # a file would give its lines
        return False
    return isinstance(given, Iterable) or hasattr(given, "__getitem__")  # `KeyDataset` has only the second


def _is_turn(item: object) -> bool:
    if not isinstance(item, Mapping) or "turns" in item or "messages" in item:
        return False
    return "speaker" in item or "role" in item


def _read_stream(items: Iterable[Any], read: Callable[[Any], Turns]) -> Iterator[Turns]:
    for index, item in enumerate(items):
        try:
            yield read(_transcript_in(item) if isinstance(item, Mapping) else item)
        except TranscriptError as error:
            error.args = (f"item {index}: {error}",)
            raise


def _transcript_in(row: Mapping[str, Any]) -> Any:
    by_name = 'name the transcripts\' column: dataset["column"]'
    if _is_turn(row):
        raise TranscriptError(f"has a speaker, like one turn. Pass a session's turns as a list, or {by_name}")
    columns = [column for column in TRANSCRIPT_COLUMNS if column in row]
    if len(columns) != 1:
        raise TranscriptError(f"needs exactly one of the columns {', '.join(TRANSCRIPT_COLUMNS)}; or else {by_name}")
    return row[columns[0]]
