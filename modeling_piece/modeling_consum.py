"""ConSum: an encoder-decoder writes from the filtered dialogue and its component tags."""

from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM
from transformers.modeling_outputs import BaseModelOutput, Seq2SeqLMOutput

from .configuration_counseling import ConSumConfig
from .modeling_counseling import CounselingModel
from .padding import length_groups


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
        """Decodes all rows together, but encodes them by length: the encoder is most of the cost."""
        mask = torch.ones_like(input_ids) if attention_mask is None else attention_mask
        states = torch.zeros(*input_ids.shape, self.lm.config.hidden_size, dtype=self.dtype, device=input_ids.device)
        for rows, length in length_groups(mask):
            encoded = self.lm.get_encoder()(input_ids=input_ids[rows, :length], attention_mask=mask[rows, :length])
            states[rows, :length] = encoded.last_hidden_state
        return self.lm.generate(
            encoder_outputs=BaseModelOutput(last_hidden_state=states), attention_mask=mask, **kwargs
        )

    @classmethod
    def can_generate(cls) -> bool:
        """False, so that transformers leaves the generation config to the writer, which decodes."""
        return False
