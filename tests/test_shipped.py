"""A few runs of the shipped models. The first downloads their backbones."""

import subprocess
import sys
from difflib import SequenceMatcher
from pathlib import Path

import pytest
from transformers import pipeline

import counselsum
from counselsum.labels import RISKS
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

    # More of PIECE's drafts fail the checks, so its note holds less.
    also = ("kitchen", "eight") if note["model"] == "consum" else ()
    facts = ("two or three glasses", "about two", *also)
    charted = [(fact, statement) for fact in facts for statement in note["statements"] if fact in statement["text"]]
    assert len(dict(charted)) >= len(facts) - 1  # another processor's rounding can tip one over the threshold
    for fact, statement in charted:
        assert any(fact in note["turns"][turn]["text"] for turn in statement["evidence"])
    assert "diary" in note["sections"]["plan"]
    assert [(entry["type"], entry["status"]) for entry in note["risk"]] == [("suicide", "denied")]
    assert 3 in {entry["item"] for entry in note["phq9"]}
    assert note["turns"][4]["component"] == "DF" and not note["turns"][4]["kept"]


@pytest.mark.parametrize(
    ("question", "answer", "expected"),
    [
        ("Have you had thoughts of killing yourself?", "Yes.", {"suicide"}),
        ("Have you been taking the bus to work?", "Yes.", set()),
        ("How is home?", "The boiler broke, and my husband punched me on Friday, and the cat is ill.", {"abuse"}),
        ("How is work?", "This commute is killing me, honestly.", set()),
    ],
)
def test_the_screen_reads_an_answer_in_its_context(shipped, question, answer, expected):
    dialogue = shipped.processor.dialogue(
        [{"speaker": "therapist", "text": question}, {"speaker": "client", "text": answer}]
    )
    mentions = shipped.runner.mentions(**shipped.processor.screen_inputs(dialogue))
    assert {mention.topic for mention in mentions if mention.status == "present" and mention.topic in RISKS} == expected


@pytest.mark.parametrize(
    ("spoken", "true", "false"),
    [
        ("I don't drink at home.", "Client reports not drinking at home.", "Client reports drinking at home."),
        ("If I quit, I would gain weight.", "Client expects to gain weight after quitting.", "Client has quit."),
        ("My boss drinks a lot.", "Client reports the boss drinks a lot.", "Client reports drinking a lot."),
    ],
)
def test_the_verifier_prefers_the_true_sentence(shipped, spoken, true, false):
    right, wrong = shipped.runner.verify(**shipped.processor.verifier_inputs([f"Client: {spoken}"] * 2, [true, false]))
    assert right.support > wrong.support


def test_the_summary_is_a_paragraph_about_the_session(shipped):
    [note] = shipped(EXAMPLE, format="summary")
    assert "wine" in note["summary_text"] and "patient" in note["summary_text"]
    assert "\n" not in note["summary_text"]
    assert len(note["statements"]) >= 2 and not note["warnings"]


def test_the_readme_shows_what_the_command_prints(tmp_path):
    command = Path(sys.executable).with_name("counselsum")
    result = subprocess.run([command, "summarize", EXAMPLE], cwd=tmp_path, capture_output=True, text=True, check=True)
    shown = (ROOT / "README.md").read_text(encoding="utf-8").split("```text\n")[1].split("```")[0]
    # Processors round differently, which changes a few sentences.
    assert SequenceMatcher(None, shown.split(), result.stdout.split(), autojunk=False).ratio() > 0.75
    assert result.stderr == ""


def test_the_checkpoints_fit_their_size_limits():
    sizes = [file.stat().st_size for file in CHECKPOINTS.rglob("*") if file.is_file()]
    assert max(sizes) <= 45e6 and sum(sizes) <= 80e6
