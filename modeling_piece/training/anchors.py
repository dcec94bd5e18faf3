"""Finding the spoken sentences that a labelled fact restates."""

from collections.abc import Mapping
from typing import Any

from ..dialogue import Dialogue
from ..words import content_words


def anchored_sentence(dialogue: Dialogue, fact: Mapping[str, Any]) -> int | None:
    """Of the sentences under the fact's anchor, the one that shares most words with it; None if there is none.

    An anchor can cover several: in unpunctuated speech it is a whole turn.
    """
    under_anchor = [
        index
        for index, sentence in enumerate(dialogue.sentences)
        if any(
            span.turn == part["turn"] and span.start < part["end"] and part["start"] < span.end
            for span in sentence.spans
            for part in fact["anchor"]
        )
    ]
    stated = content_words(fact["text"])

    def fit(index: int) -> tuple[int, int]:
        text = dialogue.sentences[index].text
        return len(stated & content_words(text)), len(text)

    return max(under_anchor, key=fit, default=None)
