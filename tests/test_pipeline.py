import json
import os
import subprocess
import sys
from importlib.resources import files

import jsonschema
import pytest
import torch
from tiny import SESSION, build_model

import counselsum
from counselsum.labels import COMPONENTS, KINDS, TOPICS
from counselsum.pipelines.note_formats import FORMATS

SCHEMA = json.loads(files("counselsum.pipelines").joinpath("note.schema.json").read_text())
TEXT = "\n".join(f"{turn['speaker']}: {turn['text']}" for turn in SESSION)


@pytest.mark.parametrize("note_format", FORMATS)
def test_the_record_keeps_the_contract(notes, turns, note_format):
    [record] = notes(turns, format=note_format)

    assert json.loads(json.dumps(record)) == record
    jsonschema.validate(record, SCHEMA)
    assert [{key: turn[key] for key in ("speaker", "text")} for turn in record["turns"]] == SESSION == turns
    assert all(
        t["component"] in COMPONENTS and isinstance(t["kept"], bool) and t["start"] is None for t in record["turns"]
    )
    assert record["statements"]
    for statement in record["statements"]:
        assert statement["text"] in record["summary_text"]
        assert statement["text"] in record["sections"][statement["section"]]
        assert statement["kind"] in KINDS
        assert statement["evidence"] and set(statement["evidence"]) <= set(range(len(turns)))


@pytest.mark.parametrize("note_format", ["soap", "summary"])
def test_no_filter_budget_or_failed_check_drops_a_risk(notes, turns, note_format):
    notes.model.config.update({"support_threshold": 1.1, "masked_components": list(COMPONENTS)})
    with torch.no_grad():
        notes.model.screen.topic.bias[[TOPICS.index("abuse"), TOPICS.index("phq9_3")]] = 100
        notes.model.screen.status.bias[0] = 100

    [record] = notes(turns, format=note_format)

    jsonschema.validate(record, SCHEMA)
    assert {entry["turn"] for entry in record["risk"]} == {entry["turn"] for entry in record["phq9"]} == {1, 3, 5}
    for entry in record["risk"]:
        finding = record["statements"][entry["statement"]]
        assert entry["quote"] in turns[entry["turn"]]["text"] and entry["quote"] in finding["text"]
        assert finding["verbatim"] and finding["text"] in record["summary_text"]


def test_the_clinicians_fields_are_blank_unless_given(notes):
    text = notes(TEXT, fields={"date": "1 March"})[0]["summary_text"]
    assert text.startswith("Draft") and "Date: 1 March\n" in text and "Diagnosis: ____\n" in text
    with pytest.raises(ValueError, match="mental_status"):
        notes(TEXT, fields={"mood": "low"})


def test_a_template_arranges_the_same_statements(notes, tmp_path):
    template = tmp_path / "clinic.toml"
    template.write_text(
        f'"What was said" = {list(KINDS[:4] + KINDS[5:-1])}\nNext = ["plan"]\nBilling = []', "utf-8-sig"
    )
    [own], [soap] = notes(TEXT, format=template), notes(TEXT)
    assert list(own["headings"].values()) == ["Risk", "What was said", "Next", "Billing"]
    assert sorted(s["text"] for s in own["statements"]) == sorted(s["text"] for s in soap["statements"])


def test_a_session_of_several_full_windows_is_summarized(notes):
    [record] = notes(SESSION * 40, format="summary")
    assert len(record["turns"]) == 240 and record["statements"]


def test_every_form_of_input_gives_the_same_note(notes, turns, tmp_path):
    file = tmp_path / "session.txt"
    file.write_text(TEXT)
    chat = [{"role": {"therapist": "assistant", "client": "user"}[t["speaker"]], "content": t["text"]} for t in turns]
    assert [notes(form)[0]["statements"] for form in (TEXT, file, chat)] == [notes(turns)[0]["statements"]] * 3


def test_a_list_shares_batches_and_gives_the_notes_of_single_runs(notes, turns):
    sessions, batches = [turns, turns[:2], TEXT, turns[3:] * 2], []
    together = notes(sessions, progress=lambda done, total: batches.append(done))
    assert batches == [0]
    assert together == notes(sessions, batch_size=3) == [notes(session)[0] for session in sessions]


@pytest.mark.parametrize("transcript", ["", "  \n", [], "Therapist: Hello?", [TEXT, ""], "session.txt"])
def test_input_without_client_speech_is_an_error(notes, transcript):
    with pytest.raises(counselsum.TranscriptError):
        notes(transcript)


def test_a_wrong_argument_is_named(notes):
    with pytest.raises(ValueError, match="soap, dap"):
        notes(TEXT, format="sop")
    with pytest.raises(TypeError, match="fromat"):
        notes(TEXT, fromat="soap")


def test_the_checkpoint_names_the_default_format(notes):
    notes.model.config.default_format = "summary"
    assert notes(TEXT)[0]["format"] == "summary"


LOAD_WITHOUT_THE_PACKAGE = """
import json, sys
sys.modules["counselsum"] = None
from transformers import pipeline
for folder in sys.argv[2:]:
    notes = pipeline(model=folder, trust_remote_code=True, generate_kwargs={"max_new_tokens": 6})
    print(json.dumps([notes(sys.argv[1], format=name) for name in ("soap", "summary")]))
"""


def test_a_saved_pipeline_writes_the_same_note_without_the_package(processor, tmp_path):
    architectures, expected = ("consum", "piece"), []
    for architecture in architectures:  # in one process, since importing is most of its time
        notes = counselsum.CounselingPipeline(model=build_model(architecture), processor=processor)
        notes.save_pretrained(tmp_path / architecture)
        expected.append([notes(TEXT, format=f, generate_kwargs={"max_new_tokens": 6}) for f in ("soap", "summary")])
    result = subprocess.run(
        [sys.executable, "-c", LOAD_WITHOUT_THE_PACKAGE, TEXT, *architectures],
        cwd=tmp_path,
        env=os.environ | {"HF_HOME": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert list(map(json.loads, result.stdout.splitlines())) == expected
