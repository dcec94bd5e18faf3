"""A dialogue as the windows that the screen reads: every sentence once, after the speech that leads up to it."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from transformers import PreTrainedTokenizerBase

from .dialogue import Dialogue
from .disfluency import fluent
from .padding import padded

SCORED_TOKENS = 80
LEAD_TOKENS = 20  # at least; whole sentences, so that a bare "yes" is read after its question


class Window(NamedTuple):
    input_ids: list[int]
    cells: list[int]  # for each token, its place in `sentences`; -1 for the lead, labels and special tokens
    sentences: range


def screen_windows(dialogue: Dialogue, tokenizer: PreTrainedTokenizerBase) -> list[Window]:
    def encode(texts: list[str]) -> list[list[int]]:
        return tokenizer(texts, add_special_tokens=False, split_special_tokens=True, verbose=False)["input_ids"]

    sentences = dialogue.sentences
    tokens = encode([fluent(sentence.text) or sentence.text for sentence in sentences])
    labels = dict(zip(("therapist", "client"), encode(["Therapist:", "Client:"]), strict=True))
    windows = []
    end = 0
    while end < len(sentences):
        start = lead = end
        while lead and sum(map(len, tokens[lead:start])) < LEAD_TOKENS:
            lead -= 1
        while end < len(sentences) and sum(map(len, tokens[start:end])) < SCORED_TOKENS:
            end += 1
        input_ids, cells = [tokenizer.cls_token_id], [-1]
        for index in range(lead, end):
            if index == lead or sentences[index].turn != sentences[index - 1].turn:
                input_ids += labels[sentences[index].speaker]
                cells += [-1] * len(labels[sentences[index].speaker])
            input_ids += tokens[index]
            cells += [max(-1, index - start)] * len(tokens[index])
        windows.append(Window([*input_ids, tokenizer.sep_token_id], [*cells, -1], range(start, end)))
    return windows


def batch_windows(windows: Sequence[Window]) -> dict[str, torch.Tensor]:
    """(W, T) tokens, whose `sentence_ids` count the windows' sentences from 0, and an (s,) mask of those."""
    sentence_ids, count = [], 0
    for window in windows:
        sentence_ids.append([cell if cell < 0 else cell + count for cell in window.cells])
        count += len(window.sentences)
    return {
        "input_ids": padded([window.input_ids for window in windows], 0),
        "attention_mask": padded([[1] * len(window.input_ids) for window in windows], 0),
        "sentence_ids": padded(sentence_ids, -1),
        "sentence_mask": torch.ones(count, dtype=torch.bool),
    }
