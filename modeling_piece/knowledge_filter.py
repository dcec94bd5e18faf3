"""MH-Know (ConSum, Section 4): scoring utterances against the PHQ-9 lexicons, and fusing the two filters."""

from typing import Literal, NamedTuple

import torch
from torch import nn


class Tokens(NamedTuple):
    """N texts as encoder states."""

    states: torch.Tensor  # (N, T, D)
    present: torch.Tensor  # (N, T), false for padding
    counted: torch.Tensor  # (N, T), false for padding and for special tokens, which can be matched but weigh 0


def best_matches(texts: Tokens, lexicons: Tokens) -> tuple[torch.Tensor, torch.Tensor]:
    """Each token's best cosine on the other side: (N, L, T) for the texts' tokens, (N, L, T') for the lexicons'."""
    left, right = (nn.functional.normalize(side.states.float(), dim=-1) for side in (texts, lexicons))
    cosines = torch.einsum("ntd,lud->nltu", left, right)
    cosines = cosines.masked_fill(~(texts.present[:, None, :, None] & lexicons.present[None, :, None, :]), -1)
    return cosines.amax(3), cosines.amax(2)


class BertScorer:
    """BERTScore F1, without idf, of each utterance against each lexicon.

    An utterance may arrive in several windows: precision sums over them, and recall takes the best match in any.
    """

    def __init__(self, lexicons: Tokens, utterances: int) -> None:
        self.lexicons = lexicons
        device = lexicons.states.device
        self.matched = torch.zeros(utterances, len(lexicons.states), device=device)
        self.tokens = torch.zeros(utterances, 1, device=device)
        self.recalled = torch.full((utterances, *lexicons.counted.shape), -1.0, device=device)

    def add(self, windows: Tokens, utterance_ids: torch.Tensor) -> None:
        forward, backward = best_matches(windows, self.lexicons)
        self.matched.index_add_(0, utterance_ids, (forward * windows.counted[:, None]).sum(-1))
        self.tokens.index_add_(0, utterance_ids, windows.counted.sum(1, keepdim=True).float())
        backward = backward.masked_fill(~windows.counted.any(1)[:, None, None], -1)
        self.recalled.scatter_reduce_(0, utterance_ids[:, None, None].expand_as(backward), backward, "amax")

    def f1(self) -> torch.Tensor:
        """(utterances, L); 0 for an utterance without words."""
        precision = self.matched / self.tokens.clamp(min=1)
        recall = (self.recalled * self.lexicons.counted).sum(-1) / self.lexicons.counted.sum(-1)
        return 2 * precision * recall / (precision + recall)


def fuse(filler: torch.Tensor, off_lexicon: torch.Tensor, rule: Literal["literal", "strict"]) -> torch.Tensor:
    """The mask F of kept utterances: (σ ∩ τ)′ as ConSum prints it, or (σ ∪ τ)′ as PIECE applies it."""
    return ~(filler & off_lexicon) if rule == "literal" else ~(filler | off_lexicon)


def at_least_one(kept: torch.Tensor, scores: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    """(B, n). Where nothing survives, keep the dialogue's best-scoring utterance."""
    kept = kept & mask
    best = nn.functional.one_hot(scores.masked_fill(~mask, -torch.inf).argmax(1), mask.shape[1]).bool()
    return torch.where(kept.any(1, keepdim=True), kept, best)
