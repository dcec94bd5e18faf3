import json
import os
from pathlib import Path

import pytest
from commands import TEXT, save_model, write_sessions

import counselsum
from counselsum.pipelines.cli import main

SAMPLES = Path(__file__).parent / "transcripts"
TYPED = SAMPLES / "typed.txt"


@pytest.fixture(scope="module")
def summarize(tmp_path_factory, processor):
    model = save_model(tmp_path_factory.mktemp("model"), processor)
    return lambda *arguments: main(["summarize", "--model", model, *map(str, arguments)])


def test_it_prints_the_note_and_nothing_else(summarize, capfd):
    assert summarize(TYPED) == 0
    printed = capfd.readouterr()
    assert "\nSubjective\n" in printed.out and printed.err == ""


def test_the_four_formats_give_the_same_note(summarize, capfd):
    files = [TYPED, SAMPLES / "spreadsheet.csv", SAMPLES / "chat_messages.json"]
    assert summarize(*files, "--json") == summarize(SAMPLES / "zoom.vtt", "--json", "--therapist", "Maren") == 0
    texts = [json.loads(line)["summary_text"] for line in capfd.readouterr().out.splitlines()]
    assert len(texts) == 4 and len(set(texts)) == 1


def test_a_bad_file_is_named_and_the_rest_are_written(summarize, tmp_path, capfd):
    (tmp_path / "empty.txt").touch()
    assert summarize(tmp_path / "empty.txt", TYPED, tmp_path / "absent.txt", "--output", tmp_path / "notes") == 1

    errors = capfd.readouterr().err.splitlines()
    assert len(errors) == 2 and "empty.txt" in errors[0] and "absent.txt" in errors[1]
    [note] = (tmp_path / "notes").iterdir()
    assert note.name == "typed.txt"
    assert os.name == "nt" or note.stat().st_mode & 0o077 == 0


def test_a_note_never_replaces_a_file_or_another_note(summarize, tmp_path):
    inputs = [tmp_path / "session.txt", tmp_path / "session.md"]
    for file in inputs:
        file.write_bytes(TYPED.read_bytes())

    assert summarize(inputs[0], "--output", tmp_path, "--overwrite") == 1
    assert inputs[0].read_bytes() == TYPED.read_bytes()
    assert summarize(*inputs, "--output", tmp_path / "notes") == 0
    assert sorted(note.name for note in (tmp_path / "notes").iterdir()) == ["session.md.txt", "session.txt.txt"]


@pytest.mark.parametrize(
    ("flags", "status", "kept"), [([], 1, True), (["--resume"], 0, True), (["--overwrite"], 0, False)]
)
def test_an_existing_note_is_replaced_only_when_asked(summarize, tmp_path, flags, status, kept):
    signed = tmp_path / "000.txt"
    signed.write_text("Signed.")
    assert summarize(write_sessions(tmp_path / "sessions", 2), "--output", tmp_path, *flags) == status
    assert (signed.read_text() == "Signed.") == kept and (tmp_path / "001.txt").exists()


def test_a_session_that_breaks_the_model_costs_no_other_its_note(summarize, tmp_path, monkeypatch, capfd):
    write = counselsum.CounselingPipeline.__call__

    def fragile(self, sessions, **options):
        if "zebra" in str(sessions):
            raise KeyError(sessions)
        return write(self, sessions, **options)

    monkeypatch.setattr(counselsum.CounselingPipeline, "__call__", fragile)
    sessions = write_sessions(tmp_path / "sessions", 3)
    (sessions / "001.txt").write_text(f"{TEXT} And a zebra.")
    assert summarize(sessions, "--output", tmp_path / "notes") == 1
    assert sorted(note.stem for note in (tmp_path / "notes").iterdir()) == ["000", "002"]
    [error] = capfd.readouterr().err.splitlines()
    assert "001.txt" in error and "zebra" not in error


def test_roles_reach_the_record(summarize, tmp_path, capfd):
    (tmp_path / "family.txt").write_text(f"{TEXT}\nAna: She has not slept since March.")
    assert summarize(tmp_path / "family.txt", "--json", "--role", "Ana=Mother") == 0
    assert json.loads(capfd.readouterr().out)["turns"][-1]["role"] == "Mother"


def test_fields_fill_the_note(summarize, capfd):
    assert summarize(TYPED, "--format", "dap", "--field", "modality=Video", "--field", "diagnosis=A=B") == 0
    assert {"Modality: Video", "Data", "Diagnosis: A=B"} <= set(capfd.readouterr().out.splitlines())


def test_json_can_leave_the_transcript_out(summarize, capfd):
    assert summarize(TYPED, "--json", "--no-transcript") == 0
    record = json.loads(capfd.readouterr().out)
    assert record["summary_text"] and not record.keys() & {"turns", "dropped"}
    assert not any("quote" in finding for finding in record["risk"] + record["phq9"])


@pytest.mark.parametrize(
    "flags", [["--resume"], ["--no-transcript"], ["--template", "absent.toml"], [SAMPLES / "zoom.vtt", "--html"]]
)
def test_options_that_cannot_work_are_refused_before_the_model_loads(flags, capfd):
    assert main(["summarize", str(TYPED), *map(str, flags), "--model", "absent/model"]) == 1
    [error] = capfd.readouterr().err.splitlines()
    assert "absent/model" not in error


def test_a_folder_without_a_model_is_one_line_of_error(tmp_path, capfd):
    assert main(["summarize", str(TYPED), "--model", str(tmp_path)]) == 1
    assert len(capfd.readouterr().err.splitlines()) == 1
