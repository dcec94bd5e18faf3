"""The heads on the utterance encoder. B dialogues, n turns, s sentences, D the encoder's width."""

import torch
from torch import nn

from .labels import COMPONENTS, KINDS
from .padding import run_packed

SENTENCE_CUES = 4
ATTENTION_TURNS = 512  # a longer dialogue attends block by block, so that its cost stays linear


class FillerClassifier(nn.Sequential):
    """ConSum's DFC (Appendix B): (B, n, D) -> (B, n, 2), class 1 being filler."""

    def __init__(self, width: int, size: int, dropout: float) -> None:
        super().__init__(nn.Linear(width, size), nn.ReLU(), nn.Dropout(dropout), nn.Linear(size, 2))


class ComponentClassifier(nn.Module):
    """ConSum's CCC (Section 4): (B, n, D) -> (B, n, 4). It has DF as a fourth class because PIECE filters by it."""

    def __init__(self, width: int, size: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Dropout(dropout), nn.Linear(width, size))
        self.gru = nn.GRU(size, size, batch_first=True)
        self.attention = nn.MultiheadAttention(size, heads, batch_first=True)
        self.classify = nn.Sequential(
            nn.Linear(size, size), nn.ReLU(), nn.Dropout(dropout), nn.Linear(size, len(COMPONENTS))
        )

    def forward(self, turns: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        context = run_packed(self.gru, self.project(turns), mask)
        blocks = map(self._attend, context.split(ATTENTION_TURNS, dim=1), mask.split(ATTENTION_TURNS, dim=1))
        return self.classify(context + torch.cat(list(blocks), dim=1))

    def _attend(self, turns: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        padding = ~mask & mask.any(1, keepdim=True)  # a block of padding alone must attend to something
        return self.attention(turns, turns, turns, key_padding_mask=padding, need_weights=False)[0]


class SentencePicker(nn.Module):
    """Says, from the whole dialogue, whether a sentence holds a fact, whether the fact is key, and its kind."""

    def __init__(self, width: int, size: int, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.project = nn.Linear(2 * width, size)
        self.project_cues = nn.Linear(SENTENCE_CUES, size)
        self.gru = nn.GRU(size, size // 2, batch_first=True, bidirectional=True)
        self.classify = nn.Linear(2 * size, 2 + len(KINDS))

    def forward(
        self, sentences: torch.Tensor, their_turns: torch.Tensor, cues: torch.Tensor, mask: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Logits for fact (B, s), key (B, s) and kind (B, s, 9)."""
        alone = self.project(self.dropout(torch.cat([sentences, their_turns], dim=-1)))
        alone = nn.functional.gelu(alone + self.project_cues(cues.to(alone.dtype)))
        logits = self.classify(self.dropout(torch.cat([alone, run_packed(self.gru, alone, mask)], dim=-1)))
        return logits[..., 0], logits[..., 1], logits[..., 2:]
