"""Losses that are the mean over labelled cells, and 0 rather than NaN where there are none."""

import torch
from torch import nn

from .labels import IGNORED


def cross_entropy(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    total = nn.functional.cross_entropy(logits.flatten(0, -2).float(), labels.flatten(), reduction="sum")
    return total / (labels != IGNORED).sum().clamp(min=1)


def at_least_loss(logits: torch.Tensor, grades: torch.Tensor, grade: int) -> torch.Tensor:
    """`logits` say whether each of `grades` reaches `grade`."""
    errors = nn.functional.binary_cross_entropy_with_logits(logits.float(), (grades >= grade).float(), reduction="none")
    labelled = grades != IGNORED
    return (errors * labelled).sum() / labelled.sum().clamp(min=1)
