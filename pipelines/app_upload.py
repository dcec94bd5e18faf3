"""A transcript given to the app, held in memory between the form's steps."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import shorten
from typing import Any, NamedTuple

from .transcripts import TranscriptError, UnknownTherapist, read_transcript, speaker_labels

SAMPLE_LENGTH = 60


class Speaker(NamedTuple):
    role: str | None  # None where the transcript does not show it
    is_therapist: bool
    sample: str  # of their speech: "Speaker 1" alone tells the user nothing


class Upload:
    def __init__(self, name: str, content: bytes) -> None:
        """Raises `TranscriptError` unless the transcript can be read once the user says who is who."""
        self.name, self._content = name, content
        self.doubt = ""
        try:
            turns, is_known = self.read(), True
        except TranscriptError as error:
            labels = self._apply(speaker_labels)
            if not isinstance(error, UnknownTherapist):
                if len(labels) <= 2:
                    raise
                self.doubt = str(error)  # about a third speaker, which giving them a role can settle
            turns, is_known = self.read(therapist=labels[0], roles=dict.fromkeys(labels[1:], "Client")), False

        self.speakers: dict[str, Speaker] = {}
        for label in dict.fromkeys(turn["label"] for turn in turns):
            own = [turn for turn in turns if turn["label"] == label]
            sample = shorten(" ".join(turn["text"] for turn in own[:5]), SAMPLE_LENGTH, placeholder="…")
            role, is_therapist = (own[0]["role"], own[0]["speaker"] == "therapist") if is_known else (None, False)
            self.speakers[label] = Speaker(role, is_therapist, sample)

    def read(self, **speakers: Any) -> list[dict[str, Any]]:
        return self._apply(read_transcript, **speakers)

    def _apply(self, reader: Callable[..., list[Any]], **arguments: Any) -> list[Any]:
        with TemporaryDirectory() as folder:  # the readers take a path
            path = Path(folder, self.name)
            path.write_bytes(self._content)
            try:
                return reader(path, **arguments)
            except TranscriptError as error:
                error.args = (str(error).replace(str(path), self.name),)
                raise
