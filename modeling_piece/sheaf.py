"""PIECE's structural knowledge: a sheaf convolution over the dialogue graph (Eq. 2; Bodnar et al., 2022).

B dialogues, n utterances, d stalk size, f channels. The graph joins utterance i to i + k for k up to a window, so
each k is one shifted slice and the cost is linear in n. Restriction maps are diagonal, held as their d entries.
"""

import torch
from torch import nn

# For each k: the maps of the earlier and of the later endpoint, both (B, n - k, d), and 0 where there is no edge.
RestrictionMaps = dict[int, tuple[torch.Tensor, torch.Tensor]]


def _at_nodes(earlier: torch.Tensor, later: torch.Tensor, k: int) -> torch.Tensor:
    """Add each edge's two values, (B, n - k, d, f), to its endpoints, (B, n, d, f)."""
    return nn.functional.pad(earlier, (0, 0, 0, 0, 0, k)) + nn.functional.pad(later, (0, 0, 0, 0, k, 0))


def laplacian(maps: RestrictionMaps, x: torch.Tensor) -> torch.Tensor:
    """Lx = δᵀδx, for x of shape (B, n, d, f)."""
    result = torch.zeros_like(x)
    for k, (earlier, later) in maps.items():
        earlier, later = earlier[..., None], later[..., None]
        coboundary = later * x[:, k:] - earlier * x[:, :-k]
        result = result + _at_nodes(-earlier * coboundary, later * coboundary, k)
    return result


def normalized_laplacian(maps: RestrictionMaps, x: torch.Tensor) -> torch.Tensor:
    """Δx, with Δ = (D + I)^-½ L (D + I)^-½. Without the I, an isolated or padded node would divide by zero."""
    degree = torch.ones_like(x[..., :1])
    for k, (earlier, later) in maps.items():
        degree = degree + _at_nodes(earlier[..., None] ** 2, later[..., None] ** 2, k)
    scale = degree.rsqrt()
    return scale * laplacian(maps, scale * x)


class SheafConvolution(nn.Module):
    """ReLU((I - Δ)(I ⊗ W₁) X W₂), with Δ built from maps that are learned from X."""

    def __init__(self, stalk: int, channels: int, window: int) -> None:
        super().__init__()
        self.window = window
        # L ignores orientation, so separate weights are what tells the earlier endpoint from the later.
        self.earlier_map = nn.Linear(2 * stalk * channels, stalk, bias=False)
        self.later_map = nn.Linear(2 * stalk * channels, stalk, bias=False)
        self.mix_stalks = nn.Linear(stalk, stalk, bias=False)
        self.mix_channels = nn.Linear(channels, channels, bias=False)

    def restriction_maps(self, x: torch.Tensor, mask: torch.Tensor) -> RestrictionMaps:
        nodes = x.flatten(2)
        maps = {}
        for k in range(1, min(self.window, x.shape[1] - 1) + 1):
            u, v = nodes[:, :-k], nodes[:, k:]
            is_edge = (mask[:, :-k] & mask[:, k:])[..., None]
            maps[k] = (
                self.earlier_map(torch.cat([u, v], dim=-1)).float().tanh() * is_edge,
                self.later_map(torch.cat([v, u], dim=-1)).float().tanh() * is_edge,
            )
        return maps

    def forward(self, x: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        mixed = self.mix_channels(self.mix_stalks(x.mT).mT).float()
        return (mixed - normalized_laplacian(self.restriction_maps(x, mask), mixed)).relu().to(x.dtype)


class SheafEncoder(nn.Module):
    """Utterance states (B, n, D) -> R_s (B, n, h)."""

    def __init__(self, width: int, size: int, stalk: int, channels: int, layers: int, window: int) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Linear(width, stalk * channels), nn.Unflatten(-1, (stalk, channels)))
        self.convolutions = nn.ModuleList(SheafConvolution(stalk, channels, window) for _ in range(layers))
        self.dense = nn.Linear(stalk * channels, size)

    def forward(self, turns: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        x = self.project(turns)
        for convolution in self.convolutions:
            x = convolution(x, mask)
        return self.dense(x.flatten(2))
