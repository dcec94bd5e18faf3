"""ROUGE as an `evaluate` metric. `evaluate.load("rouge")` would fetch its code from the Hub."""

from counselsum.metrics.base import NoteMetric, Scores
from counselsum.metrics.overlap import ROUGE_TYPES, rouge_each


class Rouge(NoteMetric):
    """ROUGE F1 from rouge-score, with stemming and no truncation."""

    def _scores(self, predictions: list[str], references: list[str]) -> Scores:
        """Returns `rouge1`, `rouge2`, `rougeL` and `rougeLsum`, from 0 to 1. For the last, a line is a sentence."""
        return rouge_each(predictions, references, (*ROUGE_TYPES, "rougeLsum"))
