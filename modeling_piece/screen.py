"""The screen: which spoken sentences disclose or deny a risk or a PHQ-9 symptom, or touch a clinician's duty."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import nn
from transformers import PreTrainedModel
from transformers.utils import ModelOutput

from .configuration_counseling import CounselingConfig
from .labels import RISKS, STATUSES, TOPICS
from .losses import at_least_loss, cross_entropy
from .padding import MeanPool, length_groups

RARITY = 5.0  # the logit that a new head starts below: nearly every sentence is about none of the topics


class Mention(NamedTuple):
    sentence: int
    topic: str
    status: str
    probability: float


@dataclass
class ScreenOutput(ModelOutput):
    loss: torch.Tensor | None = None
    topic_logits: torch.Tensor | None = None  # (s, topics)
    status_logits: torch.Tensor | None = None  # (s, topics, statuses)

    def mentions(self, risk_threshold: float, threshold: float) -> list[Mention]:
        assert self.topic_logits is not None and self.status_logits is not None
        topics, statuses = self.topic_logits.float().sigmoid().cpu(), self.status_logits.float().softmax(-1).cpu()
        present = (topics * statuses[..., 0])[:, : len(RISKS)]
        # Doubt about a risk's type must not hide it, so the types' chances add up, in favour of the likeliest.
        likeliest = (present == present.amax(1, keepdim=True)) & (present.sum(1, keepdim=True) > risk_threshold)
        at_risk = nn.functional.pad(likeliest | (present > threshold), (0, len(TOPICS) - len(RISKS)))
        status = statuses.argmax(-1).masked_fill(at_risk, 0)
        return [
            Mention(sentence, TOPICS[topic], STATUSES[status[sentence, topic]], topics[sentence, topic].item())
            for sentence, topic in (at_risk | (topics > threshold)).nonzero().tolist()
        ]


class Screen(nn.Module):
    """Takes the tensors of `batch_windows`. It has its own encoder, so training any other part cannot shift it."""

    encoder: PreTrainedModel  # attached by the owner

    def __init__(self, config: CounselingConfig) -> None:
        super().__init__()
        width = config.sub_config("screen").hidden_size
        self.topic = nn.Linear(width, len(TOPICS))
        self.status = nn.Linear(width, len(STATUSES))  # a denial looks much the same whatever it denies
        self.topic_status = nn.Linear(width, len(TOPICS) * len(STATUSES))

    def forward(
        self,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        sentence_ids: torch.Tensor,
        sentence_mask: torch.Tensor,
        topic_labels: torch.Tensor | None = None,
        status_labels: torch.Tensor | None = None,
    ) -> ScreenOutput:
        """Both labels are (s, topics)."""
        pool = MeanPool(sentence_mask, self.topic.weight)
        for rows, length in length_groups(attention_mask):
            encoded = self.encoder(input_ids[rows, :length], attention_mask=attention_mask[rows, :length])
            pool.add(encoded.last_hidden_state, sentence_ids[rows, :length])
        states = pool.mean()
        topics = self.topic(states) - RARITY
        statuses = self.status(states)[:, None] + self.topic_status(states).unflatten(1, (len(TOPICS), -1)) / 2

        loss = None
        if topic_labels is not None and status_labels is not None:
            risks = slice(len(RISKS))
            loss = len(TOPICS) * at_least_loss(topics, topic_labels, 1) + cross_entropy(statuses, status_labels)
            loss = loss + len(RISKS) * at_least_loss(topics[:, risks], topic_labels[:, risks], 1)  # they count twice
        return ScreenOutput(loss=loss, topic_logits=topics, status_logits=statuses)
