"""The tagger's scores on labelled dialogues."""

from collections.abc import Sequence
from statistics import fmean

from ..labels import COMPONENTS, FILLER
from ..training.writer_examples import TaggedRow


def f1(predicted: Sequence[bool], actual: Sequence[bool]) -> float:
    hits = sum(p and a for p, a in zip(predicted, actual, strict=True))
    return 2 * hits / max(1, sum(predicted) + sum(actual))


def classifier_scores(rows: Sequence[TaggedRow]) -> dict[str, float]:
    actual = [COMPONENTS[turn["component"]] for tagged in rows for turn in tagged.row["turns"]]
    predicted = [component for tagged in rows for component in tagged.tags.components]
    filler = [is_filler for tagged in rows for is_filler in tagged.tags.filler]
    by_component = {f"{c}_f1": f1([p == c for p in predicted], [a == c for a in actual]) for c in COMPONENTS}
    return by_component | {
        "component_macro_f1": fmean(by_component.values()),
        "filler_f1": f1(filler, [a == FILLER for a in actual]),
    }
