"""Tell the therapist by what each speaker says: logistic regression over words and pairs of words."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from .role_weights import MARGIN, WEIGHTS

_TOKEN = re.compile(r"[^\W\d_]+(?:'[a-z]+)?|\?")
# A runner-up who sounds this much like a therapist may be a second one, or a diarizer's split of the first.
_RIVAL_SHARE_OF_MARGIN = 0.25


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower().replace("’", "'"))


def features(text: str) -> list[str]:
    words = tokens(text)
    return words + [f"{first}_{second}" for first, second in pairwise(words)]


class RoleHead(NamedTuple):
    weights: Mapping[str, float]
    margin: float

    def score(self, turns: Iterable[str]) -> float:
        """Positive for a therapist's speech and negative for a client's. Its size grows with the evidence."""
        weights = [self.weights.get(feature, 0.0) for turn in turns for feature in features(turn)]
        return sum(weights) / sqrt(len(weights) or 1)

    def therapist(self, speech: Mapping[str, Iterable[str]]) -> str | None:
        """The therapist among two or more speakers, given the turns of each, or None if unsure."""
        ranking = sorted(((self.score(turns), speaker) for speaker, turns in speech.items()), reverse=True)
        (best, speaker), (second, _) = ranking[:2]
        is_sure = best > 0 and best - second > self.margin and second < _RIVAL_SHARE_OF_MARGIN * self.margin
        return speaker if is_sure else None


@cache
def shipped_head() -> RoleHead:
    entries = (entry.split("=") for entry in WEIGHTS.split())
    return RoleHead({feature: float(weight) for feature, weight in entries}, MARGIN)
