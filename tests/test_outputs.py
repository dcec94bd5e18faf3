import errno
import os
from pathlib import Path

import pytest

from counselsum.pipelines.batches import plan
from counselsum.pipelines.outputs import write_private


def create(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return [folder / name for name in names]


def targets(jobs, output):
    return [job.refusal or job.target.relative_to(output).as_posix() for job in jobs]


@pytest.mark.skipif(os.name == "nt", reason="POSIX permissions")
def test_a_note_and_its_new_folders_are_the_owners_alone(tmp_path):
    note = tmp_path / "notes" / "ana" / "march.txt"
    write_private(note, "first")
    assert [path.stat().st_mode & 0o777 for path in (note, *note.parents[:2])] == [0o600, 0o700, 0o700]
    note.chmod(0o644)
    write_private(note, "second", overwrite=True)
    assert note.read_text() == "second\n" and note.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("hard_links", [True, False])
def test_a_file_is_not_replaced_unasked(tmp_path, monkeypatch, hard_links):
    def unsupported(*_):
        raise OSError(errno.EPERM, "no hard links")

    if not hard_links:
        monkeypatch.setattr(Path, "hardlink_to", unsupported)
    write_private(tmp_path / "note.txt", "first")
    with pytest.raises(FileExistsError):
        write_private(tmp_path / "note.txt", "second")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["first\n"]


def test_a_failed_write_leaves_the_old_note_and_nothing_else(tmp_path):
    write_private(tmp_path / "note.txt", "first")
    with pytest.raises(UnicodeError):
        write_private(tmp_path / "note.txt", "cannot be encoded: \ud800", overwrite=True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["first\n"]


def test_what_a_killed_write_left_is_cleared_by_the_next(tmp_path, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(Path, "hardlink_to", lambda *_: None)
        killed.setattr(Path, "unlink", lambda *_, **__: None)
        write_private(tmp_path / "note.txt", "first")
    assert [file.suffix for file in tmp_path.iterdir()] == [".part"]
    write_private(tmp_path / "note.txt", "second")
    assert [file.name for file in tmp_path.iterdir()] == ["note.txt"]


def test_a_folder_is_mirrored_without_its_recordings_hidden_files_and_notes(tmp_path):
    skipped = ["ana/1.mp4", ".DS_Store", ".git/config", "~$draft.docx", "notes/old.txt"]
    first, *_ = create(tmp_path, "ana/1.vtt", "ben/1.vtt", "intake.v2.docx", *skipped)
    jobs = plan([tmp_path, first], tmp_path / "notes", ".txt")
    assert targets(jobs, tmp_path / "notes") == ["ana/1.txt", "ben/1.txt", "intake.v2.txt"]


def test_inputs_that_share_a_stem_get_a_name_each(tmp_path):
    files = create(tmp_path, "a.vtt", "A.docx", "ana/zoom.vtt", "ben/zoom.vtt")
    jobs = plan(files, tmp_path / "notes", ".txt")
    assert targets(jobs, tmp_path / "notes") == ["a.vtt.txt", "A.docx.txt", "ana-zoom.vtt.txt", "ben-zoom.vtt.txt"]

    clashing = plan([*files[:2], *create(tmp_path, "a.vtt.md")], tmp_path / "notes", ".txt")
    assert [bool(job.refusal) for job in clashing] == [True, False, True]


def test_an_empty_folder_and_notes_among_the_transcripts_are_refused(tmp_path):
    assert "no transcripts" in plan([tmp_path], None, ".txt")[0].refusal
    assert "replace the transcript" in plan(create(tmp_path, "a.txt"), tmp_path, ".txt")[0].refusal
    with pytest.raises(ValueError, match="another --output"):
        plan([tmp_path], tmp_path, ".txt")
