"""The tagger's scores on labelled dialogues."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from ..labels import COMPONENTS, FILLER
from ..training.writer_examples import TaggedRow


def f1(predicted: Sequence[bool], actual: Sequence[bool]) -> float:
    hits = sum(p and a for p, a in zip(predicted, actual, strict=True))
    return 2 * hits / max(1, sum(predicted) + sum(actual))


def classifier_scores(rows: Sequence[TaggedRow]) -> dict[str, float]:
    """From 0 to 1, over the turns that have a label."""
    actual, predicted, filler = zip(*_labelled_turns(rows), strict=True)
    by_component = {f"{c}_f1": f1([p == c for p in predicted], [a == c for a in actual]) for c in COMPONENTS}
    return by_component | {
        "component_macro_f1": fmean(by_component.values()),
        "component_accuracy": fmean(p == a for p, a in zip(predicted, actual, strict=True)),
        "filler_f1": f1(filler, [a == FILLER for a in actual]),
    }


def confusion_matrix(rows: Sequence[TaggedRow]) -> dict[str, dict[str, int]]:
    """For each labelled component, how many of its turns were predicted as each."""
    counts = Counter((actual, predicted) for actual, predicted, _ in _labelled_turns(rows))
    return {actual: {predicted: counts[actual, predicted] for predicted in COMPONENTS} for actual in COMPONENTS}


def _labelled_turns(rows: Sequence[TaggedRow]) -> list[tuple[str, str, bool]]:
    """Each one's label, its predicted component, and whether it was taken for filler."""
    return [
        (COMPONENTS[turn["component"]], component, is_filler)
        for tagged in rows
        for turn, component, is_filler in zip(
            tagged.row["turns"], tagged.tags.components, tagged.tags.filler, strict=True
        )
        if turn.get("component") is not None
    ]
