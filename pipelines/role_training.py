"""Train the role head on the corpus's train split, and write its weights as a Python module."""

import argparse
import math
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from ..datasets_scripts import load_dataset
from .role_head import RoleHead, features
from .role_words import CLIENT, THERAPIST

Conversation = Sequence[Mapping[str, Any]]

VOCABULARY_SIZE = 5000
FOLDS = 5
EXCERPT_TURNS = (2, 4, 8, 16)

_MODULE = '''"""The role head's parameters, from role_training.py. As code, they travel with a saved pipeline."""

MARGIN = {margin}
WEIGHTS = """
{weights}
"""
'''


def fit_weights(conversations: Sequence[Conversation]) -> dict[str, float]:
    """Each turn is an example, with and without its question marks, which some recognizers do not write."""
    spread = Counter(
        feature for turns in conversations for feature in sorted({f for turn in turns for f in features(turn["text"])})
    )
    vocabulary = sorted(feature for feature, _ in spread.most_common(VOCABULARY_SIZE))
    examples = [
        (found, turn["speaker"] == THERAPIST)
        for turns in conversations
        for turn in turns
        for text in (turn["text"], turn["text"].replace("?", ""))
        if (found := features(text))
    ]
    counts = CountVectorizer(analyzer=list, vocabulary=vocabulary).transform(found for found, _ in examples)
    scaled = counts.multiply([[len(found) ** -0.5] for found, _ in examples])  # as `RoleHead.score` scales
    model = LogisticRegression(fit_intercept=False, solver="liblinear", random_state=0)
    model.fit(scaled, [is_therapist for _, is_therapist in examples])
    return {feature: round(float(weight), 2) for feature, weight in zip(vocabulary, model.coef_[0], strict=True)}


def excerpts(turns: Conversation, length: int) -> Iterator[dict[str, list[str]]]:
    """What each side says in half-overlapping runs of `length` turns."""
    for start in range(0, max(len(turns) - length, 0) + 1, max(length // 2, 1)):
        run = turns[start : start + length]
        speech = {side: [turn["text"] for turn in run if turn["speaker"] == side] for side in (THERAPIST, CLIENT)}
        if all(speech.values()):
            yield speech


def choose_margin(conversations: Sequence[Conversation]) -> float:
    """The smallest margin, in tenths, under which no held-out conversation or excerpt is decided wrongly."""
    worst = 0.0
    for fold in range(FOLDS):
        head = RoleHead(fit_weights([turns for index, turns in enumerate(conversations) if index % FOLDS != fold]), 0)
        for turns in conversations[fold::FOLDS]:
            for length in (*EXCERPT_TURNS, len(turns)):
                for speech in excerpts(turns, length):
                    worst = max(worst, head.score(speech[CLIENT]) - head.score(speech[THERAPIST]))
    return math.ceil(10 * worst) / 10


def module_source(head: RoleHead) -> str:
    entries = " ".join(f"{feature}={weight:g}" for feature, weight in head.weights.items())
    return _MODULE.format(margin=head.margin, weights=textwrap.fill(entries, 120, break_on_hyphens=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="pipelines/role_weights.py, to replace the shipped head")
    parser.add_argument("--data-dir", type=Path, help="the data's folder (default: download it)")
    arguments = parser.parse_args()
    conversations = [row["turns"] for row in load_dataset("corpus", arguments.data_dir)["train"]]
    head = RoleHead(fit_weights(conversations), choose_margin(conversations))
    arguments.output.write_text(module_source(head), encoding="utf-8")


if __name__ == "__main__":
    main()
