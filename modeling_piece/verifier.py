"""The verifier: from a statement and its evidence, whether it is true, how much it matters, and its kind."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import nn
from transformers import PreTrainedModel
from transformers.utils import ModelOutput

from .configuration_counseling import CounselingConfig
from .labels import KINDS
from .losses import at_least_loss, cross_entropy
from .padding import length_groups

# Counted from the top. The last layers know whether a statement follows, and the middle ones what it is about.
READ_LAYERS = (4, 2, 0)
FEATURE_SCALE = 1 / 8  # so that the head, with its thousands of inputs, can train at the adapter's rate


class Verdict(NamedTuple):
    support: float  # the log-odds that the statement is true and makes sense alone
    importance: float  # from 0 to 1
    kinds: dict[str, float]


@dataclass
class VerifierOutput(ModelOutput):
    loss: torch.Tensor | None = None
    support_logits: torch.Tensor | None = None  # (B,)
    importance_logits: torch.Tensor | None = None  # (B, 2): the note needs it; it is among the note's chief facts
    kind_logits: torch.Tensor | None = None  # (B, 9)

    def verdicts(self) -> list[Verdict]:
        assert self.support_logits is not None and self.importance_logits is not None and self.kind_logits is not None
        columns = self.support_logits, self.importance_logits.sigmoid().mean(1), self.kind_logits.softmax(1)
        return [
            Verdict(support, importance, dict(zip(KINDS, kinds, strict=True)))
            for support, importance, kinds in zip(*(column.tolist() for column in columns), strict=True)
        ]


class Verifier(nn.Module):
    """It has its own encoder, so it judges any writer, and training one cannot shift it."""

    encoder: PreTrainedModel  # attached by the owner

    def __init__(self, config: CounselingConfig) -> None:
        super().__init__()
        self.classify = nn.Linear(2 * len(READ_LAYERS) * config.sub_config("verifier").hidden_size, 3 + len(KINDS))

    def features(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor, statement_mask: torch.Tensor
    ) -> torch.Tensor:
        """The mean of the statement's states, and their maximum, since one word can make it false."""
        pooled = self.classify.weight.new_zeros(len(input_ids), self.classify.in_features)
        for rows, length in length_groups(attention_mask):
            mask, own = attention_mask[rows, :length], statement_mask[rows, :length, None]
            layers = self.encoder(
                input_ids[rows, :length], attention_mask=mask, output_hidden_states=True
            ).hidden_states
            pools = []
            for states in (layers[max(0, len(layers) - 1 - depth)] for depth in READ_LAYERS):
                pools.append((states * own).sum(1) / own.sum(1).clamp(min=1))
                pools.append(torch.where(own, states, states.amin()).amax(1))
            pooled[rows] = torch.cat(pools, dim=1).to(pooled.dtype)
        return pooled

    def forward(
        self,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        statement_mask: torch.Tensor,
        support_labels: torch.Tensor | None = None,
        importance_labels: torch.Tensor | None = None,
        kind_labels: torch.Tensor | None = None,
    ) -> VerifierOutput:
        features = self.features(input_ids, attention_mask, statement_mask)
        return self.judge(self.classify(features * FEATURE_SCALE), support_labels, importance_labels, kind_labels)

    @staticmethod
    def judge(
        logits: torch.Tensor,
        support_labels: torch.Tensor | None = None,
        importance_labels: torch.Tensor | None = None,
        kind_labels: torch.Tensor | None = None,
    ) -> VerifierOutput:
        """Labels are (B,): support is 0 or 1, and importance 0, 1 or 2."""
        logits = logits.float()
        support, importance, kinds = logits[:, 0], logits[:, 1:3], logits[:, 3:]

        loss = None
        if support_labels is not None and importance_labels is not None and kind_labels is not None:
            loss = 2 * at_least_loss(support, support_labels, 1) + cross_entropy(kinds, kind_labels) / 3
            loss = loss + sum(at_least_loss(importance[:, n], importance_labels, n + 1) for n in range(2)) / 2
        return VerifierOutput(loss=loss, support_logits=support, importance_logits=importance, kind_logits=kinds)
