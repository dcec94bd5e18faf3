"""Whether speech is English, by its share of the everyday words that the role head knows."""

from collections.abc import Iterable
from math import sqrt

from .role_head import shipped_head, tokens

_LEAST_SHARE = 0.5


def is_english(turns: Iterable[str]) -> bool:
    vocabulary = shipped_head().weights
    known = [word in vocabulary for turn in turns for word in tokens(turn) if word != "?"]
    # Two standard errors of slack, so that a few rare words in a short exchange prove nothing.
    return sum(known) >= _LEAST_SHARE * len(known) - sqrt(len(known))
