"""Run both papers' ablations on the corpus. Repeat the command to resume it, or to print its tables again."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import fmean
from typing import Any

from ablation_consum import ConSumAblations
from ablation_piece import PieceAblations
from ablation_study import BACKBONE, Scores, Study

from counselsum.metrics.intervals import mean_interval

PAPERS: dict[str, Any] = {"consum": ConSumAblations, "piece": PieceAblations}
DIGITS = {"kept": 0, "loss": 3, "rouge1": 1, "rouge2": 1, "rougeL": 1}
COMPARED = [measure for measure in DIGITS if measure != "kept"]


def mean(scores: Scores, measure: str) -> str:
    return f"{fmean(scores[measure]):.{DIGITS[measure]}f}" if measure in scores else ""


def difference(scores: Scores, reference: Scores, measure: str) -> str:
    """Paired by conversation, with its 95% bootstrap interval."""
    if measure not in scores:
        return ""
    gaps = [own - other for own, other in zip(scores[measure], reference[measure], strict=True)]
    middle, low, high = (f"{value:+.{DIGITS[measure]}f}" for value in (fmean(gaps), *mean_interval(gaps)))
    return f"{middle} ({low}, {high})"


def print_table(title: str, measures: Iterable[str], rows: dict[str, list[str]]) -> None:
    header = [title, *measures]
    lines = [header, ["---"] * len(header), *([name, *cells] for name, cells in rows.items())]
    print(*(f"| {' | '.join(line)} |" for line in lines), sep="\n", end="\n\n")


def report(results: dict[str, Scores], full: str) -> None:
    print_table("Mean", DIGITS, {name: [mean(scores, m) for m in DIGITS] for name, scores in results.items()})
    for reference in (BACKBONE, full):
        others = {name: scores for name, scores in results.items() if name != reference}
        rows = {name: [difference(scores, results[reference], m) for m in COMPARED] for name, scores in others.items()}
        print_table(f"Minus {reference}", COMPARED, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=PAPERS, help="default: both")
    parser.add_argument("--data-dir", type=Path)
    parser.add_argument("--output", type=Path, default=Path("runs/ablations"), help="default: %(default)s")
    arguments = parser.parse_args()

    study = Study(arguments.output, arguments.data_dir)
    for paper in [arguments.model] if arguments.model else PAPERS:
        ablations, results = PAPERS[paper](study), {}
        for name, scores in ablations.results():
            print(f"{paper}, {name}:", *(f"{m} {mean(scores, m)}" for m in scores), file=sys.stderr)
            results[name] = scores
        report(results, ablations.full)


if __name__ == "__main__":
    main()
