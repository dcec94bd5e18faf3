"""Word overlap: ROUGE against a reference, and ConSum's MHIC against the dialogue itself."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from rouge_score.rouge_scorer import RougeScorer
from rouge_score.scoring import Score

from ..labels import COMPONENTS, FILLER

ROUGE_TYPES = ("rouge1", "rouge2", "rougeL")


def rouge(predictions: Sequence[str], references: Sequence[str]) -> dict[str, float]:
    """Mean F1 out of 100, with stemming and no truncation."""
    return {name: 100 * fmean(scores) for name, scores in rouge_each(predictions, references).items()}


def rouge_each(
    predictions: Sequence[str], references: Sequence[str], names: Sequence[str] = ROUGE_TYPES
) -> dict[str, list[float]]:
    """Each prediction's F1, from 0 to 1."""
    scorer = RougeScorer(names, use_stemmer=True)
    scores = [
        scorer.score(reference, prediction) for prediction, reference in zip(predictions, references, strict=True)
    ]
    return {name: [score[name].fmeasure for score in scores] for name in names}


def mhic(summary: str, turns: Sequence[Mapping[str, Any]], complement: bool = False) -> dict[str, Score | None]:
    """ROUGE-1 between `summary` and D′, a record's `turns` of each component, or D - D′ with `complement`.

    None where there are no such turns. It rewards copying, so read its precision and recall too.
    """
    scorer = RougeScorer(["rouge1"], use_stemmer=True)
    scores = {}
    for component in COMPONENTS:
        if component != FILLER:
            texts = [turn["text"] for turn in turns if (turn["component"] == component) != complement]
            scores[component] = scorer.score(" ".join(texts), summary)["rouge1"] if texts else None
    return scores
