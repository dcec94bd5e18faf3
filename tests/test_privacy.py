import json
import os
import shutil
import socket
import subprocess
import sys

import pytest
from commands import TEXT, files_holding
from huggingface_hub import is_offline_mode
from invented_data import write_jsonl
from tiny import SESSION, new_parts

import counselsum
from counselsum.pipelines.offline import cache_first
from counselsum.training.assembly import assemble

SECRET = "quillfeather"
REVISION = "0" * 40
# Runs commands in a new interpreter. It blocks every use of the network, and lists that and every file written.
WATCHED = """
import json, os, sys

network, written = [], []

def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo", "socket.gethostbyname"):
        network.append(event)
        raise OSError("no network")
    if event == "open" and not isinstance(arguments[0], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        written.append(os.path.abspath(os.fsdecode(arguments[0])))

sys.addaudithook(watch)
from counselsum.pipelines.cli import main

statuses = [main(command) for command in json.loads(sys.argv[1])]
print(json.dumps({"statuses": statuses, "network": network, "written": written}))
"""


def thin_model_with_cached_backbones(backbones, folder, cache):
    """Like the shipped checkpoints, it names its backbones by Hub id."""
    model, processor = assemble(counselsum.ConSumModel, backbones["consum"], new_parts(backbones))
    names = {"encoder": "encoder", "screen": "checker", "verifier": "checker", "writer": "consum"}
    model.config.update({f"{part}_name": f"tiny/{name}" for part, name in names.items()})
    counselsum.CounselingPipeline(model=model, processor=processor).save_pretrained(folder, thin=True)
    for name in set(names.values()):
        repository = cache / f"models--tiny--{name}"
        shutil.copytree(backbones[name], repository / "snapshots" / REVISION)
        (repository / "refs").mkdir()
        (repository / "refs" / "main").write_text(REVISION)


def run_watched(commands, folder):
    """The commands' statuses. They must use no network, print no speech, and write only under `folder`."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "TRANSFORMERS_"))}
    environment |= dict.fromkeys(["HOME", "USERPROFILE", "XDG_CACHE_HOME", "HF_HOME", "TMPDIR", "TEMP"], str(folder))
    with socket.create_server(("127.0.0.1", 0)) as hub:
        run = subprocess.run(
            [sys.executable, "-c", WATCHED, json.dumps(commands)],
            env=environment | {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}"},
            cwd=folder,
            capture_output=True,
            text=True,
            check=True,
            timeout=180,  # the Hub's client retries a blocked request for minutes
        )
    seen = json.loads(run.stdout.splitlines()[-1])
    assert seen["network"] == [] and SECRET not in run.stdout + run.stderr
    elsewhere = [path for path in seen["written"] if not path.startswith((str(folder.resolve()), os.devnull))]
    assert [path for path in elsewhere if "__pycache__" not in path] == []
    return seen["statuses"]


def test_a_note_needs_no_connection_and_leaves_the_transcript_only_in_its_output(backbones, tmp_path):
    thin_model_with_cached_backbones(backbones, tmp_path / "model", tmp_path / "hub")
    good, bad = tmp_path / "good.txt", tmp_path / "bad.json"
    good.write_text(f"{TEXT} I told {SECRET} about it.")
    bad.write_text(f'[{{"speaker": "client", "text": "{SECRET}')
    command = ["summarize", "good.txt", "bad.json", "--model", "model", "--output", "notes"]

    assert run_watched([command, [*command, "--json"], [*command, "--html"]], tmp_path) == [1, 1, 1]

    notes = set((tmp_path / "notes").iterdir())
    assert {note.name for note in notes} == {"good.txt", "good.json", "good.html"}
    assert files_holding(SECRET, tmp_path) - notes == {good, bad}


def test_training_leaves_the_transcript_in_no_cache_log_or_checkpoint(backbones, tmp_path):
    model, processor = assemble(counselsum.ConSumModel, backbones["consum"], new_parts(backbones))
    counselsum.CounselingPipeline(model=model, processor=processor).save_pretrained(tmp_path / "model", thin=True)
    turns = [*SESSION, {"speaker": "client", "text": f"I told {SECRET} about it.", "component": "PD"}]
    data = write_jsonl(tmp_path / "own.jsonl", [{"id": SECRET, "turns": turns, "summary": f"Told {SECRET}."}] * 2)
    command = ["train", "--model", "consum", "--dataset", "custom", "--data-dir", "own.jsonl", "--start", "model"]
    new = ["--backbone", backbones["consum"], "--encoder", backbones["encoder"], "--tuning", "full", "--patience", "1"]

    assert run_watched([[*command, "--output", "tuned"], [*command, *new, "--output", "new"]], tmp_path) == [0, 0]

    assert files_holding(SECRET, tmp_path) == {data}
    assert os.name == "nt" or (tmp_path / "tuned").stat().st_mode & 0o077 == 0


@pytest.mark.skipif(is_offline_mode(), reason="HF_HUB_OFFLINE is set")
def test_the_hub_is_asked_only_for_what_is_not_cached():
    offline = []

    def load():
        offline.append(is_offline_mode())
        if is_offline_mode():
            raise FileNotFoundError

    cache_first(load)
    assert offline == [True, False]
