"""ConSum: an encoder-decoder writes from the filtered dialogue and its component tags."""

from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM
from transformers.modeling_outputs import BaseModelOutput, Seq2SeqLMOutput

from .configuration_counseling import ConSumConfig
from .modeling_counseling import CounselingModel, Draft
from .padding import length_groups

SHRINK_AT = 0.7  # of the rows still writing: leaving copies the whole cache
DECODING_RULES = ("num_beams", "forced_bos_token_id", "min_length", "no_repeat_ngram_size", "repetition_penalty")


class ConSumModel(CounselingModel):
    """The filters and tags act on text: `tag` makes them, and the processor writes them into `input_ids`."""

    config: ConSumConfig
    writer_class = AutoModelForSeq2SeqLM

    def __init__(self, config: ConSumConfig) -> None:
        super().__init__(config)
        self.post_init()

    def forward(
        self,
        input_ids: torch.Tensor,
        attention_mask: torch.Tensor | None = None,
        labels: torch.Tensor | None = None,
        **kwargs: Any,
    ) -> Seq2SeqLMOutput:
        kwargs.setdefault("use_cache", False)
        return self.lm(input_ids=input_ids, attention_mask=attention_mask, labels=labels, **kwargs)

    @torch.no_grad()
    def generate(self, input_ids: torch.Tensor, attention_mask: torch.Tensor | None = None, **kwargs: Any) -> Any:
        mask = torch.ones_like(input_ids) if attention_mask is None else attention_mask
        encoded = BaseModelOutput(last_hidden_state=self._encode(input_ids, mask))
        return self.lm.generate(encoder_outputs=encoded, attention_mask=mask, **kwargs)

    @torch.no_grad()
    def write(self, eos_token_id: int, **arguments: Any) -> list[Draft]:
        """In plain greedy decoding, finished rows leave the batch: `generate` would carry them to the end."""
        if arguments.keys() != {"input_ids", "attention_mask", "max_new_tokens"} or self._has_decoding_rules():
            return super().write(eos_token_id, **arguments)
        mask = arguments["attention_mask"]
        states, cache = self._encode(arguments["input_ids"], mask), None
        tokens = mask.new_full((len(mask), 1), self.lm.generation_config.decoder_start_token_id)
        rows = list(range(len(mask)))
        chosen: list[list[int]] = [[] for _ in rows]
        totals = [0.0] * len(rows)
        for _ in range(arguments["max_new_tokens"]):
            output = self.lm(
                encoder_outputs=(states,), attention_mask=mask, decoder_input_ids=tokens, cache=cache, use_cache=True
            )
            cache, (scores, tokens) = output.cache, output.logits.float().log_softmax(-1).max(-1)
            for row, token, score in zip(rows, tokens[:, 0].tolist(), scores[:, 0].tolist(), strict=True):
                if chosen[row][-1:] != [eos_token_id]:
                    chosen[row].append(token)
                    totals[row] += score
            active = [place for place, row in enumerate(rows) if chosen[row][-1] != eos_token_id]
            if not active:
                break
            if len(active) <= SHRINK_AT * len(rows):
                cache.batch_select_indices(torch.tensor(active, device=mask.device))
                states, mask, tokens, rows = states[active], mask[active], tokens[active], [rows[i] for i in active]
        return [
            Draft(ids, total / len(ids), ids[-1] == eos_token_id) for ids, total in zip(chosen, totals, strict=True)
        ]

    def _has_decoding_rules(self) -> bool:
        """Whether the backbone asks for more than greedy decoding, as BART's beams and forced tokens do."""
        return any(getattr(self.lm.generation_config, name, None) for name in DECODING_RULES)

    def _encode(self, input_ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """By length, since the encoder is most of the cost."""
        states = torch.zeros(*input_ids.shape, self.lm.config.hidden_size, dtype=self.dtype, device=input_ids.device)
        for rows, length in length_groups(mask):
            encoded = self.lm.get_encoder()(input_ids=input_ids[rows, :length], attention_mask=mask[rows, :length])
            states[rows, :length] = encoded.last_hidden_state
        return states

    @classmethod
    def can_generate(cls) -> bool:
        """False, so that transformers leaves the generation config to the writer, which decodes."""
        return False
