"""A few runs of the shipped models. The first downloads their backbones."""

import subprocess
import sys
from pathlib import Path

import pytest
from transformers import pipeline

import counselsum
from counselsum.shipped import CHECKPOINTS

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples" / "session.txt"


@pytest.fixture(scope="module", params=["consum", "piece"])
def shipped(request):
    return pipeline(
        "counseling-summarization", model=None if request.param == "consum" else counselsum.checkpoint("piece")
    )


def test_the_note_holds_the_sessions_facts_with_their_evidence(shipped):
    [note] = shipped(EXAMPLE)

    for written, spoken in [
        ("two or three glasses", "two or three glasses"),
        ("kitchen", "kitchen"),
        ("eight", "eight"),
    ]:
        [statement] = [statement for statement in note["statements"] if written in statement["text"]]
        assert any(spoken in note["turns"][turn]["text"] for turn in statement["evidence"])
    assert "kitchen" in note["sections"]["plan"]
    assert all(s["text"].startswith(("Client ", "Therapist ")) and not s["verbatim"] for s in note["statements"])
    assert note["turns"][4]["component"] == "DF" and not note["turns"][4]["kept"]


def test_the_summary_is_a_paragraph_about_the_session(shipped):
    [note] = shipped(EXAMPLE, format="summary")
    assert "sleep" in note["summary_text"] and "therapist" in note["summary_text"]
    assert "\n" not in note["summary_text"]
    assert len(note["statements"]) >= 2 and not note["warnings"]


def test_the_readme_shows_what_the_command_prints(tmp_path):
    command = Path(sys.executable).with_name("counselsum")
    result = subprocess.run([command, "summarize", EXAMPLE], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert f"```text\n{result.stdout}```" in (ROOT / "README.md").read_text(encoding="utf-8")
    assert result.stderr == ""


def test_the_checkpoints_fit_their_size_limits():
    sizes = [file.stat().st_size for file in CHECKPOINTS.rglob("*") if file.is_file()]
    assert max(sizes) <= 45e6 and sum(sizes) <= 80e6
