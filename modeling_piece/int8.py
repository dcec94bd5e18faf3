"""A linear layer that multiplies in 8 bits, which a CPU does twice as fast, from a quarter of the memory."""

from collections.abc import Iterable
from functools import cache

import torch
from torch import nn

BLOCK = 32
MIN_WIDTH = 256  # below it, rounding costs more time than it saves
INPUT_STEPS, INPUT_ZERO = 127, 128
WEIGHT_STEPS = 110  # not 127: AVX2 adds pairs of products in 16 bits, which large weights would overflow
USUAL_ROWS = 512


def has_int8_kernels() -> bool:
    return torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability().startswith("AVX")


def suits_int8(layer: nn.Module) -> bool:
    return isinstance(layer, nn.Linear) and layer.in_features >= MIN_WIDTH and not layer.in_features % BLOCK


class Int8Linear(nn.Module):
    """For inference. Each token and each output has its own scale.

    A few input channels of a transformer are far larger than the rest, and would use up the 8 bits. Rotating inputs
    and weights alike spreads them out and leaves the product as it was (QuaRot, Ashkboos et al., 2024).
    """

    weight = None  # T5 looks at it

    def __init__(self, layer: nn.Linear, weight_rows: Iterable[torch.Tensor]) -> None:
        """`weight_rows` replace the layer's weight. They come in blocks, small enough to stay in the CPU's cache."""
        super().__init__()
        weight = torch.empty(layer.weight.shape, dtype=torch.int8)
        self.scales, self.offsets = torch.empty(2, len(weight))
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        start = 0
        for block in weight_rows:
            rows, scales = _in_steps(block, WEIGHT_STEPS)
            place = slice(start, start := start + len(rows))
            weight[place], self.scales[place] = rows.round_(), scales[:, 0]
            # The kernel takes unsigned inputs. Given their zero, it would sum the weights again on every call.
            self.offsets[place] = -INPUT_ZERO * rows.sum(1) * scales[:, 0]
        self.packed = torch.ops.onednn.qlinear_prepack(weight, [USUAL_ROWS, layer.in_features])
        self.bias = None if layer.bias is None else layer.bias.detach().clone()

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        rows, scales = _in_steps(states, INPUT_STEPS)
        unsigned = rows.add_(INPUT_ZERO + 0.5).to(torch.uint8)
        output = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, 0, self.packed, self.scales, self.zeros, self.offsets, 1.0, 0, torch.float32, "none", [], ""
        ).mul_(scales)
        return (output if self.bias is None else output.add_(self.bias)).view(*states.shape[:-1], -1)


def _in_steps(values: torch.Tensor, steps: int) -> tuple[torch.Tensor, torch.Tensor]:
    """(..., D) -> (rows, D), rotated and scaled to lie within ±`steps`, and the (rows, 1) scales."""
    rows = (values.reshape(-1, BLOCK) @ _hadamard()).view(-1, values.shape[-1])
    scales = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_(min=1e-12).div_(steps)
    return rows.div_(scales), scales


@cache
def _hadamard() -> torch.Tensor:
    signs = [[(-1.0) ** (row & column).bit_count() for column in range(BLOCK)] for row in range(BLOCK)]
    return torch.tensor(signs) / BLOCK**0.5
