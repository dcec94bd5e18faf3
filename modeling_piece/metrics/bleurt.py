"""BLEURT as an `evaluate` metric, from a checkpoint that the user supplies."""

from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from counselsum.metrics.base import NoteMetric, Scores

MAX_TOKENS = 512


class Bleurt(NoteMetric):
    """A learned rating of a text beside its reference. A pair that is too long for the model is cut short."""

    def __init__(self, config_name: str | None = None, **kwargs: Any) -> None:
        """`config_name` is the folder or Hub id of a checkpoint that was converted to transformers' format."""
        if not config_name:
            raise ValueError("BLEURT needs a checkpoint's folder or Hub id.")
        super().__init__(**kwargs)
        self.model, loading = AutoModelForSequenceClassification.from_pretrained(config_name, output_loading_info=True)
        if loading["missing_keys"] or self.model.config.num_labels != 1:
            raise ValueError(f"{config_name} is not a BLEURT checkpoint: it needs a trained head with one output.")
        self.tokenizer = AutoTokenizer.from_pretrained(config_name)

    @torch.no_grad()
    def _scores(self, predictions: list[str], references: list[str]) -> Scores:
        """Returns `bleurt`, on the checkpoint's own scale."""
        length = min(MAX_TOKENS, self.tokenizer.model_max_length, self.model.config.max_position_embeddings)
        pairs = (
            self.tokenizer([reference], [prediction], truncation=True, max_length=length, return_tensors="pt")
            for prediction, reference in zip(predictions, references, strict=True)
        )
        return {"bleurt": [self.model(**pair).logits.item() for pair in pairs]}
