import gc
import os
import sys
import time

import psutil
import pytest
from commands import save_model, two_processes, write_sessions

from counselsum.pipelines import batch_run
from counselsum.pipelines.cli import main
from counselsum.pipelines.pipeline_inputs import SESSIONS_PER_BATCH

COUNT = 4 * SESSIONS_PER_BATCH


@pytest.fixture(scope="module")
def command(tmp_path_factory, processor):
    model = save_model(tmp_path_factory.mktemp("model"), processor)
    return lambda *arguments: ["summarize", "--model", model, *map(str, arguments)]


def stamps(folder):
    return {note.stem: (note.stat().st_ino, note.stat().st_mtime_ns) for note in folder.glob("*.txt")}


def wait_for(condition, launcher):
    deadline = time.monotonic() + 600
    while not condition():
        assert launcher.poll() is None and time.monotonic() < deadline
        time.sleep(0.1)


@pytest.mark.skipif(sys.platform != "linux", reason="uses a named pipe and Linux's loopback device")
def test_two_processes_share_a_batch_which_resumes_after_one_is_killed(command, tmp_path):
    sessions, notes, log = write_sessions(tmp_path / "sessions", COUNT), tmp_path / "notes", tmp_path / "log"
    arguments = command(sessions, "--output", notes, "--resume")
    (sessions / "bad.txt").touch()  # the first process's
    last = sessions / f"{COUNT - 1:03}.txt"  # the second's: as a pipe, it holds that process still
    text = last.read_text()
    last.unlink()
    os.mkfifo(last)

    with two_processes(arguments, log) as launcher:
        wait_for(lambda: len(stamps(notes)) == COUNT - SESSIONS_PER_BATCH and "bad.txt" in log.read_text(), launcher)
        workers = {worker.environ().get("RANK"): worker for worker in launcher.children()}
        with pytest.raises(psutil.TimeoutExpired):  # if it left with its failure, the launcher would stop the other
            workers["0"].wait(3)
        workers["1"].kill()
        assert launcher.wait(120) != 0
    before = stamps(notes)
    assert len(before) == COUNT - SESSIONS_PER_BATCH

    last.unlink()
    last.write_text(text)
    with two_processes(arguments, log) as launcher:
        assert launcher.wait(600) != 0
    [error] = [line for line in log.read_text().splitlines() if line.startswith("counselsum:")]
    assert "bad.txt" in error
    assert before.items() <= stamps(notes).items() and len(list(notes.iterdir())) == COUNT
    assert all("\nPlan\n" in note.read_text() for note in notes.iterdir())


def test_transcripts_and_records_are_let_go_as_the_batch_advances(command, tmp_path, monkeypatch):
    held, write = [], batch_run.write_private

    def count_and_write(target, *arguments):
        if int(target.stem) % SESSIONS_PER_BATCH == 0:
            gc.collect()
            lists = (one for one in gc.get_objects() if type(one) is list and one and type(one[0]) is dict)
            held.append(sum("speaker" in turns[0] for turns in lists))
        write(target, *arguments)

    monkeypatch.setattr(batch_run, "write_private", count_and_write)
    sessions = write_sessions(tmp_path / "sessions", 3 * SESSIONS_PER_BATCH)
    assert main(command(sessions, "--output", tmp_path / "notes")) == 0
    assert len(held) == 3 and held[2] <= held[0] and held[0] >= SESSIONS_PER_BATCH
