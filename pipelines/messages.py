"""What the commands say when something goes wrong: one line, with no transcript text."""

import sys

from tqdm import tqdm

from .transcripts import TranscriptError


def report(message: object) -> None:
    tqdm.write(f"counselsum: {' '.join(str(message).split())}", file=sys.stderr)


def failure(name: object, error: Exception) -> str:
    """Why a transcript got no note. An unforeseen error may quote the text, so only its kind is given."""
    if isinstance(error, TranscriptError):
        return f"{name}: {str(error).removeprefix(f'{name}: ')}"
    cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
    return f"{name}: no note was written ({cause})"
