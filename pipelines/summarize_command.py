"""Write a note for each transcript."""

import argparse
import json
from pathlib import Path
from typing import Any

from ..shipped import DEFAULT
from .batch_run import BatchRun
from .batches import plan
from .note_formats import FORMATS
from .outputs import make_private_folder
from .review_page import review_page
from .sharding import process_count, shard


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a transcript, or a folder of them")
    add_model_argument(parser)

    speakers = parser.add_argument_group("speakers")
    speakers.add_argument("--therapist", metavar="NAME", help="the therapist's label in the transcript")
    speakers.add_argument(
        "--role", type=_pair, action="append", metavar="LABEL=ROLE", help="such as Ana=Mother; repeatable"
    )

    note = parser.add_argument_group("the note")
    layout = note.add_mutually_exclusive_group()
    layout.add_argument("--format", choices=FORMATS, help="default: the model's own, soap for the shipped ones")
    layout.add_argument("--template", type=Path, metavar="FILE", help="a format of your own, in TOML")
    note.add_argument(
        "--field", type=_pair, action="append", metavar="NAME=TEXT", help="such as modality=Video; repeatable"
    )

    output = parser.add_argument_group("output")
    output.add_argument("--output", type=Path, metavar="DIR", help="write DIR/<stem>.txt, .json or .html; do not print")
    kind = output.add_mutually_exclusive_group()
    kind.add_argument("--html", action="store_true", help="a page for reviewing the note beside the transcript")
    kind.add_argument("--json", action="store_true", help="the whole record, with evidence and turns; one line a file")
    output.add_argument("--no-transcript", action="store_true", help="leave the transcript out of the JSON")
    existing = output.add_mutually_exclusive_group()
    existing.add_argument("--resume", action="store_true", help="count the notes already in DIR as done")
    existing.add_argument("--overwrite", action="store_true", help="replace the notes already in DIR")


def add_model_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", default=DEFAULT, help="consum, piece, a folder or a Hub id (default: %(default)s)")


def run(arguments: argparse.Namespace) -> int:
    jobs = plan(arguments.files, arguments.output, ".html" if arguments.html else ".json" if arguments.json else ".txt")
    _check(arguments, len(jobs))
    if arguments.output:
        make_private_folder(arguments.output)

    def render(source: Path, record: dict[str, Any]) -> str:
        if arguments.html:
            return review_page(record, source.stem)
        if arguments.json:
            return json.dumps(_without_transcript(record) if arguments.no_transcript else record)
        if len(jobs) > 1 and not arguments.output:
            return f"==> {source} <==\n{record['summary_text']}\n"
        return record["summary_text"]

    with shard() as (share, placement):
        batch = BatchRun(
            loading={"model": arguments.model, **placement},
            reading=_given(therapist=arguments.therapist, roles=dict(arguments.role or ())),
            writing=_given(format=arguments.template or arguments.format, fields=dict(arguments.field or ())),
            render=render,
            resume=arguments.resume,
            overwrite=arguments.overwrite,
        )
        batch.run(jobs[share])
    return int(batch.failed)


def _check(arguments: argparse.Namespace, count: int) -> None:
    if arguments.no_transcript and not arguments.json:
        raise ValueError("--no-transcript needs --json.")
    if arguments.template and not arguments.template.is_file():
        raise FileNotFoundError(f"{arguments.template}: there is no such template.")
    needs_output = {
        "--resume": arguments.resume,
        "--overwrite": arguments.overwrite,
        "--html with several transcripts": arguments.html and count > 1,
        "A run with several processes": process_count() > 1,
    }
    for what, applies in needs_output.items():
        if applies and not arguments.output:
            raise ValueError(f"{what} needs --output DIR.")


def _pair(argument: str) -> tuple[str, str]:
    name, equals, value = argument.partition("=")
    if not equals or not name.strip():
        raise argparse.ArgumentTypeError("expected a name, then =, then its value")
    return name.strip(), value.strip()


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value}


def _without_transcript(record: dict[str, Any]) -> dict[str, Any]:
    def without(entry: dict[str, Any], *keys: str) -> dict[str, Any]:
        return {key: value for key, value in entry.items() if key not in keys}

    findings = {key: [without(finding, "quote") for finding in record[key]] for key in ("risk", "phq9")}
    return without(record, "turns", "dropped") | findings
