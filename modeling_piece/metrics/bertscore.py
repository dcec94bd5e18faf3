"""BERTScore as an `evaluate` metric, on the same matching as MH-Know."""

from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

from counselsum.knowledge_filter import Tokens, best_matches
from counselsum.metrics.base import NoteMetric, Scores

DEFAULT_ENCODER = "distilbert/distilbert-base-uncased"  # the shipped models download it anyway
WINDOW_TOKENS = 512
NAMES = ("bertscore_precision", "bertscore_recall", "bertscore_f1")


class Bertscore(NoteMetric):
    """BERTScore without idf or rescaling. A long text is encoded in windows, not cut short."""

    def __init__(self, config_name: str | None = None, layer: int | None = None, **kwargs: Any) -> None:
        """`config_name` is the encoder's folder or Hub id. `layer` is by default its last but one."""
        super().__init__(**kwargs)
        name = config_name or DEFAULT_ENCODER
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.encoder = AutoModel.from_pretrained(name)
        depth = self.encoder.config.num_hidden_layers
        self.layer = depth - 1 if layer is None else layer
        if not 0 <= self.layer <= depth:
            raise ValueError(f"BERTScore's layer must be from 0 to {depth}.")

    def _scores(self, predictions: list[str], references: list[str]) -> Scores:
        """Returns `bertscore_precision`, `bertscore_recall` and `bertscore_f1`, at most 1. An empty text scores 0."""
        rows = [self._pair(*map(self._encode, pair)) for pair in zip(predictions, references, strict=True)]
        return {name: [row[column] for row in rows] for column, name in enumerate(NAMES)}

    @staticmethod
    def _pair(prediction: Tokens, reference: Tokens) -> tuple[float, float, float]:
        if not (prediction.counted.any() and reference.counted.any()):
            return 0, 0, 0
        forward, backward = best_matches(prediction, reference)
        precision, recall = forward[0][prediction.counted].mean(), backward[0][reference.counted].mean()
        return precision.item(), recall.item(), (2 * precision * recall / (precision + recall)).item()

    @torch.no_grad()
    def _encode(self, text: str) -> Tokens:
        windows = self.tokenizer(
            text.strip(),
            max_length=min(WINDOW_TOKENS, self.tokenizer.model_max_length),
            truncation=True,
            padding=True,
            return_overflowing_tokens=True,
            return_special_tokens_mask=True,
            return_tensors="pt",
        )
        mask = windows["attention_mask"]
        encoded = self.encoder(windows["input_ids"], attention_mask=mask, output_hidden_states=True)
        parts = (encoded.hidden_states[self.layer], mask.bool(), ~windows["special_tokens_mask"].bool())
        return Tokens(*(part.flatten(0, 1)[None] for part in parts))
