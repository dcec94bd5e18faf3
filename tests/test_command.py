import json
import os
from pathlib import Path

import pytest
from tiny import build_model

import counselsum
from counselsum.pipelines.cli import main

SAMPLES = Path(__file__).parent / "transcripts"
TYPED = SAMPLES / "typed.txt"


@pytest.fixture(scope="module")
def summarize(tmp_path_factory, processor):
    folder = tmp_path_factory.mktemp("model")
    counselsum.CounselingPipeline(model=build_model("consum"), processor=processor).save_pretrained(folder)
    return lambda *arguments: main(["summarize", "--model", str(folder), *map(str, arguments)])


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

    assert summarize(inputs[0], "--output", tmp_path) == 1
    assert inputs[0].read_bytes() == TYPED.read_bytes()
    assert summarize(*inputs, "--output", tmp_path / "notes") == 1
    assert not (tmp_path / "notes").exists()


def test_a_folder_without_a_model_is_one_line_of_error(tmp_path, capfd):
    assert main(["summarize", str(TYPED), "--model", str(tmp_path)]) == 1
    assert len(capfd.readouterr().err.splitlines()) == 1
