"""What the tests of the readers share."""

import json
from pathlib import Path

import pytest

from counselsum.pipelines.transcripts import TranscriptError, read_transcript, to_turns

SAMPLES = Path(__file__).parent / "transcripts"
SAMPLE_NAMES = sorted(path.name for path in SAMPLES.glob("[a-z]*.*") if path.name != "expected.json")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def speech(turns):
    return [{"speaker": turn["speaker"], "text": turn["text"]} for turn in turns]


def texts(transcript, therapist=None):
    return [turn["text"] for turn in to_turns(transcript, therapist)]


def refusal(path):
    """The cause, from a message that is one line, names the file and holds no "secret"."""
    with pytest.raises(TranscriptError) as caught:
        read_transcript(path)
    name, _, cause = str(caught.value).partition(": ")
    assert name == str(path)
    assert "secret" not in cause.lower() and "\n" not in cause
    assert caught.value.__context__ is None
    return cause
