"""Draft a counseling note from a transcript. Importing registers the models and the pipeline with transformers."""

import sys
from pathlib import Path

from .pipelines.transcripts import TranscriptError, UnknownTherapist, read_transcript, speaker_labels
from .shipped import checkpoint

__all__ = [
    "ConSumConfig",
    "ConSumModel",
    "CounselingPipeline",
    "CounselingProcessor",
    "PieceConfig",
    "PieceModel",
    "TranscriptError",
    "UnknownTherapist",
    "checkpoint",
    "read_transcript",
    "speaker_labels",
]


def _started_as_the_command() -> bool:
    program = Path(sys.argv[0]).name if sys.argv else ""
    if program == "-m":  # Python has yet to find the module
        return sys.orig_argv[-len(sys.argv)] == f"{__name__}.pipelines.cli"
    return program.removesuffix(".exe") == __name__


# Registering imports torch, which takes seconds. The command runs this file too, and registers once it needs a model.
if not _started_as_the_command():
    from .pipelines.registration import (
        ConSumConfig,
        ConSumModel,
        CounselingPipeline,
        CounselingProcessor,
        PieceConfig,
        PieceModel,
    )
