"""The transcripts that the speed benchmark times, as the text files that every system is given."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from counselsum.datasets_scripts import load_dataset

Turn = Mapping[str, Any]
LOOSE_PUNCTUATION = re.compile(r" (?=[,.?!]|n't)")  # ACI-BENCH is tokenized


class Session(NamedTuple):
    file: Path
    words: int
    reference: str = ""


def sized_sessions(sizes: Sequence[int], data_dir: Path | None, folder: Path) -> list[Session]:
    """Consecutive visits of ACI-BENCH, on which nothing of ours was trained or tuned. All of AnnoMI was used."""
    if not sizes:
        return []
    rows = [row for split in load_dataset("aci-bench", data_dir).values() for row in split]
    turns = [turn | {"text": LOOSE_PUNCTUATION.sub("", turn["text"])} for row in rows for turn in row["turns"]]
    return [Session(_write(_first_words(turns, words), folder / f"{words}.txt"), words) for words in sorted(sizes)]


def scored_sessions(count: int, data_dir: Path | None, folder: Path) -> list[Session]:
    """The first of TN-Eval's development conversations, with the therapists' notes."""
    rows = list(load_dataset("tn-eval", data_dir)["validation"])[:count] if count else []
    return [
        Session(_write(row["turns"], folder / f"{row['id']}.txt"), sum(map(_words, row["turns"])), row["summary"])
        for row in rows
    ]


def _first_words(turns: Sequence[Turn], words: int) -> Iterator[Turn]:
    for turn in cycle(turns):
        yield turn
        if (words := words - _words(turn)) <= 0:
            return


def _words(turn: Turn) -> int:
    return len(turn["text"].split())


def _write(turns: Iterable[Turn], file: Path) -> Path:
    file.write_text("".join(f"{turn['speaker'].capitalize()}: {turn['text']}\n" for turn in turns), encoding="utf-8")
    return file
