"""Running layers over batches that are padded on the right."""

from collections.abc import Iterator, Sequence

import torch
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence, pad_sequence

GROUP_TOKENS = 512  # small enough for a CPU to keep the activations in its cache
MAX_PADDING = 1.08
GPU_GROUP_TOKENS, GPU_MAX_PADDING = 16_384, 2.0  # a GPU pays for each pass more than for its tokens


def padded(rows: Sequence[Sequence[int]], padding: int) -> torch.Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=padding)


def run_packed(rnn: nn.RNNBase, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    """(B, n, D) -> (B, n, D'). Packing keeps padding out of the backward direction."""
    packed = pack_padded_sequence(states, mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
    return pad_packed_sequence(rnn(packed)[0], batch_first=True, total_length=states.shape[1])[0]


def length_groups(attention_mask: torch.Tensor) -> Iterator[tuple[torch.Tensor, int]]:
    """Groups of rows of similar length, each with its length, so that an encoder spends little on padding."""
    sorted_lengths, order = attention_mask.sum(1).sort(descending=True, stable=True)
    lengths = sorted_lengths.tolist()
    most, slack = (GROUP_TOKENS, MAX_PADDING) if attention_mask.is_cpu else (GPU_GROUP_TOKENS, GPU_MAX_PADDING)
    start = tokens = 0
    for end, length in enumerate(lengths):
        padded = (end - start + 1) * lengths[start]
        if end > start and padded > min(most, slack * (tokens + length)):
            yield order[start:end], lengths[start]
            start, tokens = end, 0
        tokens += length
    yield order[start:], lengths[start]


class MeanPool:
    """The mean state of the tokens that belong to each cell of a grid."""

    def __init__(self, grid: torch.Tensor, like: torch.Tensor) -> None:
        self.shape, self.dtype = grid.shape, like.dtype
        # Row 0 collects the tokens whose id is -1. Sums are in float32, as a turn can have thousands of tokens.
        self.sums = like.new_zeros(grid.numel() + 1, like.shape[-1], dtype=torch.float32)
        self.counts = self.sums.new_zeros(grid.numel() + 1)

    def add(self, states: torch.Tensor, ids: torch.Tensor) -> None:
        cells = ids.flatten() + 1
        self.sums.index_add_(0, cells, states.flatten(0, 1).float())
        self.counts.index_add_(0, cells, self.counts.new_ones(len(cells)))

    def mean(self) -> torch.Tensor:
        return (self.sums / self.counts.clamp(min=1)[:, None])[1:].unflatten(0, self.shape).to(self.dtype)
