"""Finding the spoken sentences that a labelled fact restates."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..dialogue import Dialogue
from ..words import content_words


def sentences_under(dialogue: Dialogue, ranges: Sequence[Mapping[str, Any]]) -> list[int]:
    """The sentences that overlap `ranges`, each a `turn`, `start` and `end`; the largest overlap first."""
    overlaps = {
        index: sum(
            max(0, min(span.end, part["end"]) - max(span.start, part["start"]))
            for span in sentence.spans
            for part in ranges
            if span.turn == part["turn"]
        )
        for index, sentence in enumerate(dialogue.sentences)
    }
    return sorted((index for index, overlap in overlaps.items() if overlap), key=lambda index: -overlaps[index])


def anchored_sentence(dialogue: Dialogue, fact: Mapping[str, Any]) -> int | None:
    """Of the sentences under the fact's anchor, the one that shares most words with it; None if there is none.

    An anchor can cover several: in unpunctuated speech it is a whole turn.
    """
    stated = content_words(fact["text"])

    def fit(index: int) -> tuple[int, int]:
        text = dialogue.sentences[index].text
        return len(stated & content_words(text)), len(text)

    return max(sentences_under(dialogue, fact["anchor"]), key=fit, default=None)
