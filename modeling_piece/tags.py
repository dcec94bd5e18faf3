"""What the tagger and the filters say about one dialogue."""

from dataclasses import dataclass

import torch


@dataclass
class Tags:
    """n turns, s sentences."""

    components: list[str]  # (n,)
    filler: list[bool]  # (n,)
    knowledge_scores: list[float]  # (n,), ψ
    kept: list[bool]  # (n,), the papers' mask F
    fact: list[float]  # (s,), the probability that a sentence holds a fact
    key: list[float]  # (s,), the probability that it holds one that the note needs
    kinds: list[dict[str, float]]  # (s,), the probability of each kind
    turn_states: torch.Tensor  # (n, D)
    word_states: torch.Tensor | None = None  # (n, g), for PIECE's scaffolding
