"""Open a Word or Excel archive within limits, and hand it to its reader."""

import warnings
from collections.abc import Callable
from io import BytesIO
from typing import TypeVar
from zipfile import ZipFile

from .cues import MAX_SIZE, Cue, TranscriptError
from .reader_excel import load_sheets, read_sheets
from .reader_word import load_blocks, read_blocks

Loaded = TypeVar("Loaded")


def read_office(content: bytes) -> list[Cue]:
    members = _load(lambda file: ZipFile(file).infolist(), content)
    # zipfile never unpacks more than a member declares.
    if sum(member.file_size for member in members) > MAX_SIZE:
        raise TranscriptError(f"is over the size limit of {MAX_SIZE // 10**6} MB when unpacked")
    folders = {member.filename.partition("/")[0] for member in members}
    if "word" in folders:
        return read_blocks(_load(load_blocks, content))
    if "xl" in folders:
        return read_sheets(_load(load_sheets, content))
    raise TranscriptError("is an archive that is not supported; save the transcript as .docx, .xlsx or text")


def _load(load: Callable[[BytesIO], Loaded], content: bytes) -> Loaded:
    """The parsers raise many kinds of error on damage, and their errors and warnings can quote the file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return load(BytesIO(content))
    except TranscriptError:
        raise
    except Exception:
        raise TranscriptError("is a damaged Word or Excel file; open it and save it again") from None
