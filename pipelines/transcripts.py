"""Turn a file, text or a list of turns into the turns of one therapist and one client."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from .cues import CLOCK, Cue, TranscriptError, collapse
from .reader_json import read_json
from .reader_records import read_records
from .reader_table import find_header, read_table
from .reader_text import read_text
from .reader_vtt import read_vtt
from .speakers import CLIENT, assign_roles, speaker_key

__all__ = ["TranscriptError", "read_transcript", "to_turns"]

MAX_SIZE = 20_000_000
MAX_LINES = 500_000

_SUPPORTED = 'use "Speaker: text" lines, CSV, TSV, JSON or WebVTT'
_UNSUPPORTED_SUFFIXES = {".doc", ".docx", ".odt", ".pdf", ".rtf", ".srt", ".ods", ".xls", ".xlsx"}
_READERS_BY_SUFFIX = {".csv": read_table, ".tsv": read_table, ".json": read_json, ".vtt": read_vtt}
_JSON_START = re.compile(r'\{\s*+["}]|\[\s*+[\[\]{"]')
_OTHER_FORMAT = re.compile(rf"\A(?:%PDF|\{{\\rtf|<[?!]|<html)|^{CLOCK} ?-->", re.MULTILINE)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1b]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_LINE_END = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f]")


def read_transcript(path: str | Path, therapist: str | None = None) -> list[dict]:
    """Read the turns of a transcript file. See `to_turns`."""
    return to_turns(Path(path), therapist)


def to_turns(transcript: str | Path | Sequence[Mapping[str, Any]], therapist: str | None = None) -> list[dict]:
    """Return turns with `speaker` ("therapist" or "client"), `text`, `start` (seconds or None) and `label`.

    Args:
        transcript: Text (a `str` is never a path), a `Path`, or a list of `{"speaker", "text"}` turns or chat
            messages. A list keeps its indices; in text and files, consecutive cues of one speaker are joined.
        therapist: The therapist's label, or a part of the name that only they have. Overrides role words.

    Raises:
        TranscriptError: If the transcript is unreadable, or speech could be lost or given to the wrong speaker.
    """
    try:
        return _label_turns(_read_cues(transcript), therapist)
    except TranscriptError as error:
        cause = str(error)
    # Raised out here, so that no parser's exception, which holds the text, stays reachable as `__context__`.
    raise TranscriptError(collapse(f"{transcript if isinstance(transcript, Path) else 'transcript'}: {cause}"))


def _read_cues(transcript: object) -> list[Cue]:
    if isinstance(transcript, Path):
        return _join(_parse(_decode(transcript), transcript.suffix.lower()))
    if isinstance(transcript, str):
        return _join(_parse(transcript))
    if isinstance(transcript, list | tuple):
        cues = read_records((f"index {index}", turn) for index, turn in enumerate(transcript))
        _check_size(sum(len(cue.text) for cue in cues), len(cues))
        return cues
    raise TranscriptError(f"expected text, a Path or a list of turns, not {type(transcript).__name__}")


def _decode(path: Path) -> str:
    if path.suffix.lower() in _UNSUPPORTED_SUFFIXES:
        raise TranscriptError(f"{path.suffix} files are not supported; {_SUPPORTED}")
    try:
        from charset_normalizer import from_bytes
    except ImportError:
        raise TranscriptError("reading files needs a decoder: pip install charset-normalizer") from None
    try:
        with path.open("rb") as file:
            content = file.read(MAX_SIZE + 1)
    except OSError as error:
        raise TranscriptError(f"cannot be opened ({error.strerror})") from None
    _check_size(len(content))
    decoded = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if decoded is None:
        raise TranscriptError(f"is not text in UTF-8, UTF-16 or Windows-1252; {_SUPPORTED}")
    return str(decoded)


def _check_size(size: int, lines: int = 0) -> None:
    if size > MAX_SIZE or lines > MAX_LINES:
        raise TranscriptError(f"is over the size limit of {MAX_SIZE // 10**6} MB or {MAX_LINES:,} lines")


def _parse(text: str, suffix: str = "") -> list[Cue]:
    _check_size(len(text))
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text))
    _check_size(len(text), text.count("\n"))
    if _BINARY.search(text):
        raise TranscriptError(f"holds binary data, not text; {_SUPPORTED}")
    return _choose_reader(text.lstrip(), suffix)(text) if text.strip() else []


def _choose_reader(text: str, suffix: str) -> Callable[[str], list[Cue]]:
    if text.startswith("WEBVTT"):
        return read_vtt
    if _JSON_START.match(text):
        return read_json
    if suffix != ".vtt" and _OTHER_FORMAT.search(text):
        raise TranscriptError(f"is in a format that is not supported; {_SUPPORTED}")
    return read_table if find_header(text) else _READERS_BY_SUFFIX.get(suffix, read_text)


def _join(cues: list[Cue]) -> list[Cue]:
    # Silent runs are dropped, not silent cues: a label alone on its line carries the time of the speech below it.
    runs = (list(run) for _, run in groupby(cues, _identity))
    spoken = (cue for run in runs if any(cue.text.strip() for cue in run) for cue in run)
    joined = []
    for _, run in groupby(spoken, _identity):
        first, *rest = run
        joined.append(first._replace(text=collapse(" ".join(cue.text for cue in (first, *rest)))))
    return joined


def _identity(cue: Cue) -> tuple[str, str | None]:
    return speaker_key(cue.label), cue.role


def _label_turns(cues: list[Cue], therapist: str | None) -> list[dict]:
    if not cues:
        raise TranscriptError("is empty: it holds no speech")
    for cue in cues:
        if _SURROGATE.search(cue.label + cue.text):
            raise TranscriptError(f"{cue.place} has a damaged character")
    turns: list[dict] = [
        {"speaker": role, "text": cue.text, "start": cue.start, "label": cue.label}
        for cue, role in zip(cues, assign_roles(cues, therapist), strict=True)
    ]
    if not any(turn["speaker"] == CLIENT and any(map(str.isalnum, turn["text"])) for turn in turns):
        raise TranscriptError("has no client speech")
    return turns
