"""Open a file or a string, and choose its reader by what it holds."""

import re
from pathlib import Path

from .cues import MAX_SIZE, Cue, TranscriptError, check_size, clean_text, load_parser
from .reader_captions import is_captions, read_captions
from .reader_csv import has_header, read_csv
from .reader_json import read_json
from .reader_office import read_office
from .reader_text import read_text

_SUPPORTED = "use text, Word (.docx), Excel (.xlsx), CSV, JSON, WebVTT or SRT"
_MEDIA = {".aac", ".flac", ".m4a", ".mkv", ".mov", ".mp3", ".mp4", ".ogg", ".wav", ".webm", ".wma"}
_REFUSED_SIGNATURES = {
    b"%PDF": f"is a PDF, which is not supported; {_SUPPORTED}",
    b"\xd0\xcf\x11\xe0": "is a password-protected or old Office file; save it as .docx or .xlsx with no password",
}
_MARKUP = re.compile(r"\{\\rtf|<[?!]|<html", re.IGNORECASE)
_JSON_START = re.compile(r'\{\s*+["}]|\[\s*+[\]{"]|\[\s*+\[')
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1b]")


def read_file(path: Path) -> list[Cue]:
    suffix = path.suffix.lower()
    if suffix in _MEDIA:
        raise TranscriptError("is a recording, not a transcript; transcribe it first (whisperx --diarize)")
    try:
        with path.open("rb") as file:
            content = file.read(MAX_SIZE + 1)
    except OSError as error:
        raise TranscriptError(f"cannot be opened ({error.strerror})") from None
    check_size(len(content))
    if cause := _REFUSED_SIGNATURES.get(content[:4]):
        raise TranscriptError(cause)
    if content.startswith(b"PK\x03\x04"):
        return read_office(content)
    decoder = load_parser("charset_normalizer", "charset-normalizer")
    decoded = decoder.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if decoded is None:
        raise TranscriptError(f"is not text in UTF-8, UTF-16 or Windows-1252; {_SUPPORTED}")
    return read_string(str(decoded), suffix)


def read_string(text: str, suffix: str = "") -> list[Cue]:
    check_size(len(text))
    text = clean_text(text).removesuffix("\x1a")  # the end-of-file mark of DOS
    if _BINARY.search(text):
        raise TranscriptError(f"holds binary data, not text; {_SUPPORTED}")
    if not (opening := text.lstrip()):
        return []
    if _MARKUP.match(opening):
        raise TranscriptError(f"is RTF, HTML or XML, which is not supported; {_SUPPORTED}")
    if _JSON_START.match(opening) or suffix == ".json":
        return read_json(text)
    check_size(lines=text.count("\n"))
    if has_header(text):
        return read_csv(text)
    if is_captions(text):
        return read_captions(text)
    return read_csv(text) if suffix in (".csv", ".tsv") else read_text(text)
