"""Write a note for each transcript."""

import argparse
import json
import os
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ..shipped import DEFAULT
from .counseling_pipeline import SESSIONS_PER_BATCH
from .loading import load_pipeline
from .note_formats import FORMATS
from .transcripts import TranscriptError, read_transcript


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="'Speaker: text', CSV, JSON or VTT")
    parser.add_argument("--format", choices=FORMATS, help="default: the model's own, soap for the shipped ones")
    parser.add_argument("--model", default=DEFAULT, help="consum, piece, a folder or a Hub id (default: %(default)s)")
    parser.add_argument("--therapist", metavar="NAME", help="the therapist's label, where the labels are not roles")
    parser.add_argument("--output", type=Path, metavar="DIR", help="write DIR/<stem>.txt or .json instead of printing")
    parser.add_argument(
        "--json", action="store_true", help="the whole record, with evidence and turns; one line a file"
    )


def run(arguments: argparse.Namespace) -> int:
    """A bad file is reported, and the others still get their notes."""
    sessions = []
    stems = Counter(file.stem.casefold() for file in arguments.files)
    for file in arguments.files:
        try:
            if arguments.output and stems[file.stem.casefold()] > 1:
                raise FileExistsError(f"{file}: another input has the same name, so their notes would collide.")
            if arguments.output and (target := _target(file, arguments)).exists():
                raise FileExistsError(f"{file}: {target} exists already. Move it, or choose another --output.")
            sessions.append((file, read_transcript(file, arguments.therapist)))
        except (TranscriptError, OSError) as error:
            print(f"counselsum: {error}", file=sys.stderr)
    if sessions:
        _write_notes(sessions, arguments)
    return int(len(sessions) < len(arguments.files))


def _write_notes(sessions: list[tuple[Path, list[dict[str, Any]]]], arguments: argparse.Namespace) -> None:
    if arguments.output:
        arguments.output.mkdir(parents=True, exist_ok=True)
    layout = "{desc}{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
    with tqdm(desc="Loading the model: ", total=len(sessions), bar_format=layout, leave=False, disable=None) as bar:
        notes = load_pipeline(arguments.model)
        bar.set_description("Writing")
        for start in range(0, len(sessions), SESSIONS_PER_BATCH):
            files, turns = zip(*sessions[start : start + SESSIONS_PER_BATCH], strict=True)

            def advance(done: int, total: int, start: int = start, count: int = len(files)) -> None:
                bar.update(start + count * done / total - bar.n)

            records = notes(list(turns), format=arguments.format, progress=advance)
            with bar.external_write_mode():
                for file, record in zip(files, records, strict=True):
                    _deliver(file, record, arguments)


def _deliver(file: Path, record: dict[str, Any], arguments: argparse.Namespace) -> None:
    for warning in record["warnings"]:
        print(f"counselsum: {file}: {warning}", file=sys.stderr)
    text = json.dumps(record) if arguments.json else record["summary_text"]
    if arguments.output:
        with open(_target(file, arguments), "x", encoding="utf-8", opener=_owner_only) as output:
            print(text, file=output)
    elif len(arguments.files) > 1 and not arguments.json:
        print(f"==> {file} <==\n{text}\n")
    else:
        print(text)


def _target(file: Path, arguments: argparse.Namespace) -> Path:
    return arguments.output / f"{file.stem}.{'json' if arguments.json else 'txt'}"


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
