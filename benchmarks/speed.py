"""Time a warm pipeline on sessions of given lengths, made of the corpus's written validation conversations."""

import argparse
import resource
import time
from itertools import cycle

from counselsum.datasets_scripts import load_dataset
from counselsum.pipelines.loading import load_pipeline


def session(words: int) -> list[dict]:
    turns = []
    for turn in cycle(turn for row in load_dataset("written")["validation"] for turn in row["turns"]):
        turns.append(turn)
        words -= len(turn["text"].split())
        if words <= 0:
            break
    return turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="consum")
    parser.add_argument("--format", default="soap")
    parser.add_argument("--words", type=int, nargs="+", default=[200, 1000, 8000])
    arguments = parser.parse_args()

    notes = load_pipeline(arguments.model, format=arguments.format)
    notes(session(100))
    for words in sorted(arguments.words):
        turns = session(words)
        start = time.perf_counter()
        [record] = notes(turns)
        seconds = time.perf_counter() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9  # Linux counts in KiB
        print(f"{words} words: {seconds:.1f} s, {peak:.1f} GB at peak, {len(record['statements'])} statements")


if __name__ == "__main__":
    main()
