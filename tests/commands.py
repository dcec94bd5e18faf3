"""What the tests of the commands share."""

from pathlib import Path

from tiny import SESSION, build_model

import counselsum

TEXT = "\n".join(f"{turn['speaker'].capitalize()}: {turn['text']}" for turn in SESSION)


def save_model(folder, processor):
    counselsum.CounselingPipeline(model=build_model("consum"), processor=processor).save_pretrained(folder)
    return str(folder)


def write_sessions(folder, count):
    folder.mkdir()
    for number in range(count):
        (folder / f"{number:03}.txt").write_text(TEXT, encoding="utf-8")
    return folder


def files_holding(text, *folders):
    files = (file for folder in folders for file in Path(folder).rglob("*") if file.is_file())
    return {file for file in files if text.encode() in file.read_bytes()}
