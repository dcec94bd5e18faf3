"""Dialogues as the tensors that the tagger reads."""

import math
from collections.abc import Sequence

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedTokenizerBase

from .dialogue import Dialogue
from .padding import padded

WINDOW_TOKENS = 128  # a longer turn is encoded in consecutive windows


def encode_dialogue(dialogue: Dialogue, tokenizer: PreTrainedTokenizerBase) -> dict[str, torch.Tensor]:
    """One dialogue of n turns and s sentences, in W windows of T tokens.

    Returns:
        input_ids, attention_mask: (W, T).
        turn_ids, sentence_ids: (W, T), the turn and the sentence of each token; -1 for special tokens and padding.
        turn_cues: (n,), who speaks, and whether the turn follows a question.
        sentence_turns: (s,). sentence_cues: (s, 4), speaker, question, length and position.
    """
    texts = [turn["text"] for turn in dialogue.turns]
    sentence_at = [[-1] * len(text) for text in texts]
    for index, sentence in enumerate(dialogue.sentences):
        for turn, start, end in sentence.spans:
            sentence_at[turn][start:end] = [index] * (end - start)

    windows = tokenizer(
        texts,
        max_length=WINDOW_TOKENS,
        truncation=True,
        return_overflowing_tokens=True,
        return_offsets_mapping=True,
    )
    turn_ids, sentence_ids = [], []
    for turn, offsets in zip(windows["overflow_to_sample_mapping"], windows["offset_mapping"], strict=True):
        turn_ids.append([turn if end > start else -1 for start, end in offsets])
        sentence_ids.append([sentence_at[turn][end - 1] if end > start else -1 for start, end in offsets])

    follows_question = [False] + ["?" in text for text in texts[:-1]]
    is_client = [turn["speaker"] == "client" for turn in dialogue.turns]
    sentence_cues = [
        (is_client[s.turn], "?" in s.text, math.log(len(s.text.split())) - 2, 2 * index / len(dialogue.sentences) - 1)
        for index, s in enumerate(dialogue.sentences)
    ]
    return {
        "input_ids": padded(windows["input_ids"], 0),
        "attention_mask": padded(windows["attention_mask"], 0),
        "turn_ids": padded(turn_ids, -1),
        "sentence_ids": padded(sentence_ids, -1),
        "turn_cues": torch.tensor(is_client) + 2 * torch.tensor(follows_question),
        "sentence_turns": torch.tensor([sentence.turn for sentence in dialogue.sentences]),
        "sentence_cues": torch.tensor(sentence_cues),
    }


def batch_dialogues(encoded: Sequence[dict[str, torch.Tensor]]) -> dict[str, torch.Tensor]:
    """Pad turns to (B, n) and sentences to (B, s), and pool all windows, whose ids then index the flat grids."""
    batch = {}
    for unit in ("turn", "sentence"):
        cues = [dialogue[f"{unit}_cues"] for dialogue in encoded]
        batch[f"{unit}_cues"] = pad_sequence(cues, batch_first=True)
        batch[f"{unit}_mask"] = pad_sequence([torch.ones(len(c), dtype=torch.bool) for c in cues], batch_first=True)
        width = batch[f"{unit}_mask"].shape[1]
        ids = [dialogue[f"{unit}_ids"] for dialogue in encoded]
        batch[f"{unit}_ids"] = _pooled([torch.where(i < 0, i, i + row * width) for row, i in enumerate(ids)], -1)
    batch["sentence_turns"] = pad_sequence([dialogue["sentence_turns"] for dialogue in encoded], batch_first=True)
    for key in ("input_ids", "attention_mask"):
        batch[key] = _pooled([dialogue[key] for dialogue in encoded], 0)
    return batch


def _pooled(windows: Sequence[torch.Tensor], padding: int) -> torch.Tensor:
    return pad_sequence([row for rows in windows for row in rows], batch_first=True, padding_value=padding)
