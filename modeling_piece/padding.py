"""Running layers over batches that are padded on the right."""

from collections.abc import Iterator

import torch
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

GROUP_TOKENS = 512  # small enough for a CPU to keep the activations in its cache
MAX_PADDING = 1.08


def run_packed(rnn: nn.RNNBase, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    """(B, n, D) -> (B, n, D'). Packing keeps padding out of the backward direction."""
    packed = pack_padded_sequence(states, mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
    return pad_packed_sequence(rnn(packed)[0], batch_first=True, total_length=states.shape[1])[0]


def length_groups(attention_mask: torch.Tensor) -> Iterator[tuple[torch.Tensor, int]]:
    """Groups of rows of similar length, each with its length, so that an encoder spends little on padding."""
    sorted_lengths, order = attention_mask.sum(1).sort(descending=True, stable=True)
    lengths = sorted_lengths.tolist()
    start = tokens = 0
    for end, length in enumerate(lengths):
        padded = (end - start + 1) * lengths[start]
        if end > start and padded > min(GROUP_TOKENS, MAX_PADDING * (tokens + length)):
            yield order[start:end], lengths[start]
            start, tokens = end, 0
        tokens += length
    yield order[start:], lengths[start]
