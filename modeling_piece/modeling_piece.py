"""PIECE: a causal language model whose last hidden state attends to a plan of the dialogue."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForCausalLM, Cache, GenerationMixin
from transformers.modeling_outputs import CausalLMOutputWithPast

from .configuration_counseling import PieceConfig
from .knowledge_filter import at_least_one
from .modeling_counseling import CounselingModel
from .planner import Planner
from .prompts import Prompt

PLAN_INPUTS = ("turn_states", "word_states", "turn_mask", "kept_mask")


class PieceModel(CounselingModel, GenerationMixin):
    config: PieceConfig
    writer_class = AutoModelForCausalLM

    def __init__(self, config: PieceConfig) -> None:
        super().__init__(config)
        self.planner = Planner(config)
        if config.glove_shape:
            self.register_buffer("glove", torch.zeros(config.glove_shape))
        self.post_init()

    def word_states(self, word_ids: torch.Tensor, word_offsets: torch.Tensor) -> torch.Tensor:
        embeddings = self.tagger.encoder.get_input_embeddings()
        table = self.get_buffer("glove") if self.config.glove_shape else embeddings.get_parameter("weight")
        return nn.functional.embedding_bag(word_ids, table, word_offsets, mode="mean")

    def plan_inputs(self, prompts: Sequence[Prompt]) -> dict[str, torch.Tensor]:
        def padded(field: str) -> torch.Tensor:
            rows = [torch.as_tensor(getattr(prompt.tags, field)[prompt.plan_turns]) for prompt in prompts]
            return pad_sequence(rows, batch_first=True).to(self.device)

        turns = [torch.ones(len(prompt.tags.kept[prompt.plan_turns]), dtype=torch.bool) for prompt in prompts]
        mask = pad_sequence(turns, batch_first=True).to(self.device)
        return {
            "turn_states": padded("turn_states"),
            "word_states": padded("word_states"),
            "turn_mask": mask,
            "kept_mask": at_least_one(padded("kept"), padded("knowledge_scores"), mask),
        }

    def forward(
        self,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor | None = None,
        turn_states: torch.Tensor | None = None,
        word_states: torch.Tensor | None = None,
        turn_mask: torch.Tensor | None = None,
        kept_mask: torch.Tensor | None = None,
        plan: torch.Tensor | None = None,
        plan_mask: torch.Tensor | None = None,
        labels: torch.Tensor | None = None,
        position_ids: torch.Tensor | None = None,
        cache: Cache | None = None,
        use_cache: bool = False,
        logits_to_keep: int = 0,
        **kwargs: Any,
    ) -> CausalLMOutputWithPast:
        """Takes the dialogue as `plan_inputs` gives it, or its `plan` ready made. With neither, it does not plan."""
        if turn_states is not None:
            assert word_states is not None and turn_mask is not None and kept_mask is not None
            plan, plan_mask = self.planner.plan(turn_states, word_states, turn_mask, kept_mask)
        if position_ids is None and attention_mask is not None:
            position_ids = (attention_mask.cumsum(1) - 1).clamp(min=0)[:, -input_ids.shape[1] :]
        output = self.lm.base_model(
            input_ids=input_ids,
            attention_mask=attention_mask,
            position_ids=position_ids,
            cache=cache,
            use_cache=use_cache,
            **kwargs,
        )
        hidden = output.last_hidden_state[:, -logits_to_keep:]
        if plan is not None:
            hidden = hidden + self.planner(hidden, plan, plan_mask)
        logits = self.lm.get_output_embeddings()(hidden)
        loss = None
        if labels is not None:
            targets = labels[:, -logits_to_keep:][:, 1:]
            loss = nn.functional.cross_entropy(logits[:, :-1].flatten(0, 1).float(), targets.flatten())
        return CausalLMOutputWithPast(
            loss=loss,
            logits=logits,
            cache=output.cache,
            hidden_states=output.hidden_states,
            attentions=output.attentions,
        )

    @torch.no_grad()
    def generate(self, *args: Any, **kwargs: Any) -> Any:
        """Plans once for each dialogue, rather than at every step."""
        if "turn_states" in kwargs:
            kwargs["plan"], kwargs["plan_mask"] = self.planner.plan(*(kwargs.pop(name) for name in PLAN_INPUTS))
        return super().generate(*args, **kwargs)
