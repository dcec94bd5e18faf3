"""Score a model's classifiers on the corpus's validation split and, for PIECE, its planner."""

import argparse
from pathlib import Path

import numpy as np

import counselsum
from counselsum.datasets_scripts import load_dataset
from counselsum.metrics.classifiers import classifier_scores
from counselsum.metrics.planning import PLANS, plan_losses
from counselsum.pipelines.loading import load_pipeline
from counselsum.training.writer_examples import Example, tag_rows, writer_examples

FACTS, SUMMARY_WINDOWS = 200, 30  # sampled
RESAMPLES = 2000


def report_losses(task: str, results: list[tuple[Example, dict[str, float]]], sessions: int) -> None:
    """Nats a token, and each plan's excess over the dialogue's own with a 95% bootstrap interval over sessions."""
    totals = np.zeros((sessions, len(PLANS) + 1))
    for example, losses in results:
        if example.prompt.task == task:
            totals[example.session] += [*losses.values(), len(example.target_ids)]
    samples = totals[np.random.default_rng(0).integers(sessions, size=(RESAMPLES, sessions))].sum(1)
    for column, plan in enumerate(PLANS):
        low, high = np.percentile((samples[:, column] - samples[:, 0]) / samples[:, -1], [2.5, 97.5])
        print(f"{task} loss, {plan} plan {totals[:, column].sum() / totals[:, -1].sum():.4f} ({low:+.4f}, {high:+.4f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="consum")
    parser.add_argument("--data-dir", type=Path)
    arguments = parser.parse_args()

    notes = load_pipeline(arguments.model)
    model, processor = notes.runner, notes.processor
    rows = tag_rows(model, processor, load_dataset("corpus", arguments.data_dir)["validation"])
    print(*(f"{name} {value:.3f}" for name, value in classifier_scores(rows).items()), sep="\n")
    if isinstance(model, counselsum.PieceModel):
        results = plan_losses(model, processor, writer_examples(model, processor, rows, FACTS, SUMMARY_WINDOWS))
        for task in ("statement", "summary"):
            report_losses(task, results, len(rows))


if __name__ == "__main__":
    main()
