"""Time counselsum beside bart-large-cnn and llama.cpp, each in its own process, on Linux. The app needs Chromium."""

import argparse
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

import speed_writers
from huggingface_hub import hf_hub_download
from speed_inputs import Session, scored_sessions, sized_sessions
from speed_processes import COUNSELSUM, Cost, Failed, cost_of, peak_gigabytes
from transformers import AutoConfig

import counselsum
from counselsum.metrics.overlap import rouge

OUR_CASES = ("pipeline", "command", "app", "train", "evaluate", "export")  # run for each of --models
CASES = ("startup", *OUR_CASES, "bart", "llama")
GGUF = ("HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF", "smollm2-1.7b-instruct-q4_k_m.gguf")
EXAMPLE_DATA = Path(__file__).parents[1] / "examples" / "sessions.jsonl"
WARM_UP = "Therapist: How have you been sleeping?\nClient: Badly. I wake at three most nights.\n"
HEADINGS = ("Case", "Input", "Seconds", "Peak GB", "Note's words", "ROUGE-1 / 2 / L")


class Row(NamedTuple):
    input: str
    cost: Cost | None = None  # None if it was skipped
    note_words: str = ""
    rouge: str = ""


class Benchmark:
    """Each case is a method that yields its rows as it measures them."""

    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder
        self.sized = sized_sessions(options.words, options.data_dir, folder)
        self.scored = scored_sessions(options.rouge, options.data_dir, folder)
        self.our_lengths: dict[Path, int] = {}
        self.warm_up = folder / "warm-up.txt"
        self.warm_up.write_text(WARM_UP)

    def startup(self) -> Iterator[Row]:
        empty = self.folder / "empty.txt"
        empty.touch()
        yield Row("`--help`", cost_of(*COUNSELSUM, "--help"))
        yield Row("Refusing a bad file", cost_of(*COUNSELSUM, "summarize", empty, status=1))
        for statement in ("import torch; from transformers import pipeline", "import counselsum"):
            yield Row(f"`{statement}`", cost_of(sys.executable, "-c", f"{statement}; import os; os._exit(0)"))

    def pipeline(self, model: str) -> Iterator[Row]:
        return self._notes(speed_writers.worker("ours", model, self.options.format), self.scored, is_ours=True)

    def command(self, model: str) -> Iterator[Row]:
        """Each is a cold start."""
        last = None
        for session in self.sized:
            command = (*COUNSELSUM, "summarize", session.file, "--model", model, "--format", self.options.format)
            cost = None if self._would_overrun(last, session) else cost_of(*command)
            last = (session, cost) if cost else last
            yield Row(f"{session.words:,} words", cost)

    def app(self, model: str) -> Iterator[Row]:
        return self._notes(speed_writers.app(model), scored=())

    def train(self, model: str) -> Iterator[Row]:
        steps, architecture = self.options.steps, AutoConfig.from_pretrained(counselsum.checkpoint(model)).model_type
        command = ("train", "--model", architecture, "--start", model, "--dataset", "custom", "--max-steps", steps)
        output = mkdtemp(dir=self.folder)
        yield Row(f"{steps} steps", cost_of(*COUNSELSUM, *command, "--data-dir", EXAMPLE_DATA, "--output", output))

    def evaluate(self, model: str) -> Iterator[Row]:
        data = ("--data-dir", self.options.data_dir) if self.options.data_dir else ()
        command = ("evaluate", "--model", model, "--dataset", "tn-eval", "--split", "validation", "--limit", 1, *data)
        yield Row("1 conversation", cost_of(*COUNSELSUM, *command, "--output", mkdtemp(dir=self.folder)))

    def export(self, model: str) -> Iterator[Row]:
        with TemporaryDirectory() as output:
            yield Row("", cost_of(*COUNSELSUM, "export", output, "--model", model))

    def bart(self) -> Iterator[Row]:
        return self._notes(speed_writers.worker("bart", self.options.bart), self.scored)

    def llama(self) -> Iterator[Row]:
        def note_words(file: Path) -> int:
            return 5 if file == self.warm_up else self.our_lengths.get(file) or self.options.note_words

        weights = self.options.gguf or Path(hf_hub_download(*GGUF))
        return self._notes(speed_writers.llama(self.options.llama_server, weights, note_words), self.scored)

    def _notes(
        self, system: AbstractContextManager[speed_writers.Writer], scored: Sequence[Session], is_ours: bool = False
    ) -> Iterator[Row]:
        """Sessions go from short to long, since a row's peak memory is the process's so far."""

        def timed(session: Session) -> tuple[str, Cost]:
            start = time.perf_counter()
            note = writer.write(session.file) or ""
            if is_ours:
                self.our_lengths.setdefault(session.file, len(note.split()))
            return note, Cost(time.perf_counter() - start, peak_gigabytes(writer.process))

        start, last = time.perf_counter(), None
        with system as writer:
            yield Row("Start and load", Cost(time.perf_counter() - start, peak_gigabytes(writer.process)))
            if self.options.warm_up:
                writer.write(self.warm_up)
            for session in self.sized:
                note, cost = ("", None) if self._would_overrun(last, session) else timed(session)
                last = (session, cost) if cost else last
                yield Row(f"{session.words:,} words", cost, str(len(note.split()) or ""))
            if scored:
                notes, costs = zip(*map(timed, scored), strict=True)
                scores = rouge(notes, [session.reference for session in scored])
                yield Row(
                    f"TN-Eval, mean of {len(scored)} ({fmean(session.words for session in scored):,.0f} words)",
                    Cost(fmean(cost.seconds for cost in costs), costs[-1].gigabytes),
                    f"{fmean(len(note.split()) for note in notes):.0f}",
                    " / ".join(f"{score:.1f}" for score in scores.values()),
                )

    def _would_overrun(self, last: tuple[Session, Cost] | None, session: Session) -> bool:
        return bool(last and last[1].seconds * session.words / last[0].words > self.options.skip_over)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--cases", nargs="+", choices=CASES, default=CASES, help="run in the order given")
    add("--models", nargs="+", default=["consum", "piece"], help="ours: names, folders or Hub ids")
    add("--format", default="soap", help="of our notes, in the pipeline and the command")
    add("--words", nargs="*", type=int, default=[200, 1500, 8000, 80_000], help="the sessions' lengths")
    add("--rouge", type=int, default=3, metavar="N", help="score this many of TN-Eval's development conversations")
    add("--skip-over", type=float, default=float("inf"), metavar="SECONDS", help="at the last session's pace")
    add("--warm-up", action=argparse.BooleanOptionalAction, default=True, help="write one untimed note after loading")
    add("--steps", type=int, default=3, help="of training")
    add("--data-dir", type=Path, help="holds ACI-BENCH, AnnoMI and TN-Eval; without it, they are downloaded")
    add("--bart", default="facebook/bart-large-cnn", help="a folder or a Hub id")
    add("--llama-server", default="llama-server", help="built for this CPU: a generic build is several times slower")
    add("--gguf", type=Path, help=f"without it, {GGUF[1]} is downloaded")
    add("--note-words", type=int, default=180, help="asked of llama.cpp where the pipeline has not written that note")
    return parser.parse_args()


def table_line(case: str, row: Row) -> str:
    cost = (f"{row.cost.seconds:.2f}", f"{row.cost.gigabytes:.2f}") if row.cost else ("not run", "")
    return f"| {' | '.join([case, row.input, *cost, row.note_words, row.rouge])} |"


def main() -> int:
    options, failed = parse_options(), False
    print(f"| {' | '.join(HEADINGS)} |", "|---" * len(HEADINGS) + "|", sep="\n", flush=True)
    with TemporaryDirectory() as folder:
        benchmark = Benchmark(options, Path(folder))
        for case in options.cases:
            for model in ([name] for name in options.models) if case in OUR_CASES else [[]]:
                name = ", ".join([*(Path(name).name for name in model), case])
                try:
                    for row in getattr(benchmark, case)(*model):
                        print(table_line(name, row), flush=True)
                except (Failed, OSError) as error:
                    print(f"{name} failed: {error}", file=sys.stderr)
                    failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
