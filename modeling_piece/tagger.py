"""The utterance encoder and its heads, which both architectures share."""

from dataclasses import dataclass

import torch
from torch import nn
from transformers import PreTrainedModel
from transformers.utils import ModelOutput

from .classifiers import ComponentClassifier, FillerClassifier, SentencePicker
from .configuration_counseling import CounselingConfig
from .knowledge_filter import BertScorer, Tokens
from .labels import COMPONENTS, FILLER, IGNORED
from .losses import at_least_loss, cross_entropy
from .padding import MeanPool, length_groups

TURN_CUES = 4


@dataclass
class TaggerOutput(ModelOutput):
    """B dialogues, n turns, s sentences, D the encoder's width, L lexicons."""

    loss: torch.Tensor | None = None
    filler_logits: torch.Tensor | None = None  # (B, n, 2)
    component_logits: torch.Tensor | None = None  # (B, n, 4)
    fact_logits: torch.Tensor | None = None  # (B, s)
    key_logits: torch.Tensor | None = None  # (B, s)
    kind_logits: torch.Tensor | None = None  # (B, s, 9)
    turn_states: torch.Tensor | None = None  # (B, n, D)
    lexicon_scores: torch.Tensor | None = None  # (B, n, L)


class Tagger(nn.Module):
    """Takes the tensors of `batch_dialogues`. One encoder pass serves every head."""

    encoder: PreTrainedModel  # attached by the owner, since a thin model loads it by name

    def __init__(self, config: CounselingConfig) -> None:
        super().__init__()
        width = config.sub_config("encoder").hidden_size
        self.knowledge_layer = config.knowledge_layer
        self.turn_cues = _ZeroEmbedding(TURN_CUES, width)
        self.filler = FillerClassifier(width, config.head_size, config.head_dropout)
        self.component = ComponentClassifier(
            width, config.head_size, config.component_attention_heads, config.head_dropout
        )
        self.picker = SentencePicker(width, config.picker_size, config.head_dropout)

    def forward(
        self,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor,
        turn_ids: torch.Tensor,
        sentence_ids: torch.Tensor,
        turn_cues: torch.Tensor,
        turn_mask: torch.Tensor,
        sentence_turns: torch.Tensor,
        sentence_cues: torch.Tensor,
        sentence_mask: torch.Tensor,
        lexicons: Tokens | None = None,
        component_labels: torch.Tensor | None = None,
        fact_labels: torch.Tensor | None = None,
        kind_labels: torch.Tensor | None = None,
    ) -> TaggerOutput:
        """`fact_labels` (B, s) are 0 for no fact, 1 for a fact and 2 for a key one."""
        turns, sentences = (MeanPool(mask, self.turn_cues.weight) for mask in (turn_mask, sentence_mask))
        scorer = BertScorer(lexicons, turn_mask.numel()) if lexicons else None
        for rows, length in length_groups(attention_mask):
            mask, ids = attention_mask[rows, :length], turn_ids[rows, :length]
            encoded = self.encoder(input_ids[rows, :length], attention_mask=mask, output_hidden_states=True)
            turns.add(encoded.last_hidden_state, ids)
            sentences.add(encoded.last_hidden_state, sentence_ids[rows, :length])
            if scorer:
                windows = Tokens(encoded.hidden_states[self.knowledge_layer], mask.bool(), ids >= 0)
                scorer.add(windows, ids.amax(1).clamp(min=0))

        turn_states = turns.mean()
        cued = turn_states + self.turn_cues(turn_cues)
        filler, component = self.filler(cued), self.component(cued, turn_mask)
        their_turns = cued.take_along_dim(sentence_turns[..., None], dim=1)
        fact, key, kind = self.picker(sentences.mean(), their_turns, sentence_cues, sentence_mask)

        losses = []
        if component_labels is not None:
            is_filler = (component_labels == COMPONENTS.index(FILLER)).long()
            losses.append(cross_entropy(component, component_labels))
            losses.append(cross_entropy(filler, is_filler.masked_fill(component_labels == IGNORED, IGNORED)))
        if fact_labels is not None:
            losses += [at_least_loss(fact, fact_labels, 1), at_least_loss(key, fact_labels, 2)]
        if kind_labels is not None:
            losses.append(cross_entropy(kind, kind_labels) / 2)
        return TaggerOutput(
            loss=torch.stack(losses).sum() if losses else None,
            filler_logits=filler,
            component_logits=component,
            fact_logits=fact,
            key_logits=key,
            kind_logits=kind,
            turn_states=turn_states,
            lexicon_scores=scorer.f1().unflatten(0, turn_mask.shape) if scorer else None,
        )

    def encode_lexicons(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor, special_tokens_mask: torch.Tensor
    ) -> Tokens:
        encoded = self.encoder(input_ids, attention_mask=attention_mask, output_hidden_states=True)
        present = attention_mask.bool()
        return Tokens(encoded.hidden_states[self.knowledge_layer], present, present & ~special_tokens_mask.bool())


class _ZeroEmbedding(nn.Embedding):
    def reset_parameters(self) -> None:
        nn.init.zeros_(self.weight)
