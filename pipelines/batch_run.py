"""Working through a batch, a few transcripts at a time. One that fails is reported, and the others go on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tqdm import tqdm

from .batches import Job
from .loading import load_pipeline
from .messages import failure, report
from .offline import cache_first
from .outputs import write_private
from .quiet import silence_libraries
from .transcripts import TranscriptError, read_transcript

if TYPE_CHECKING:
    from .counseling_pipeline import CounselingPipeline

BAR = "{desc}{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


class ReadJob(NamedTuple):
    job: Job
    turns: list[dict[str, Any]]


@dataclass
class BatchRun:
    loading: dict[str, Any]  # arguments for `load_pipeline`,
    reading: dict[str, Any]  # for `read_transcript`
    writing: dict[str, Any]  # and for the pipeline
    render: Callable[[Path, dict[str, Any]], str]
    resume: bool = False
    overwrite: bool = False
    failed: bool = False

    def run(self, jobs: Sequence[Job]) -> None:
        due = [job for job in jobs if self._is_due(job)]
        self._done = 0
        with tqdm(desc="Reading: ", total=len(due), bar_format=BAR, leave=False, disable=None) as self._bar:
            readable = self._read(due)
            for first in readable:
                self._write([first, *islice(readable, self._notes.sessions_per_batch - 1)])

    @cached_property
    def _notes(self) -> "CounselingPipeline":
        """Loaded when first needed: a batch that is finished, or all bad, needs no model."""
        self._bar.set_description("Loading the model")
        silence_libraries()
        notes = cache_first(partial(load_pipeline, **self.loading))
        self._bar.set_description("Writing")
        return notes

    def _is_due(self, job: Job) -> bool:
        if job.refusal:
            self._fail(f"{job.source}: {job.refusal}")
        elif not job.target or self.overwrite or not job.target.exists():
            return True
        elif not self.resume:
            self._fail(f"{job.source}: {job.target} exists. Pass --resume to keep it, or --overwrite to replace it.")
        return False

    def _read(self, jobs: Sequence[Job]) -> Iterator[ReadJob]:
        for job in jobs:
            try:
                yield ReadJob(job, read_transcript(job.source, **self.reading))
            except Exception as error:
                self._fail(failure(job.source, error))
                self._done += 1

    def _write(self, group: list[ReadJob]) -> None:
        def advance(done: int, total: int) -> None:
            self._bar.update(self._done + len(group) * done / total - self._bar.n)

        notes = self._notes
        try:
            records = notes([turns for _, turns in group], **self.writing, progress=advance)
        except Exception as error:
            if isinstance(error, ValueError) and not isinstance(error, TranscriptError | UnicodeError):
                raise  # a wrong template or field, which would fail every file
            records, problem = [], failure(group[0].job.source, error)

        if records:
            for (job, _), record in zip(group, records, strict=True):
                self._deliver(job, record)
        elif len(group) == 1:
            self._fail(problem)
        else:  # to find the one at fault, or because together they do not fit in memory
            for one in group:
                self._write([one])
            return
        self._done += len(group)

    def _deliver(self, job: Job, record: dict[str, Any]) -> None:
        for warning in record["warnings"]:
            report(f"{job.source}: {warning}")
        text = self.render(job.source, record)
        if not job.target:
            tqdm.write(text)
            return
        try:
            write_private(job.target, text, self.overwrite)
        except OSError as error:
            self._fail(failure(f"{job.source}: {job.target}", error))

    def _fail(self, message: str) -> None:
        report(message)
        self.failed = True
