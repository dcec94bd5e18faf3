"""The picture of a confusion matrix."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure


def plot_confusion(confusion: Mapping[str, Mapping[str, int]], path: Path) -> None:
    """A cell shows its count, and is shaded by its share of the row, so that a rare component is as readable."""
    counts = np.array([list(row.values()) for row in confusion.values()])
    shares = counts / counts.sum(1, keepdims=True).clip(min=1)
    figure = Figure(figsize=(5, 4), layout="constrained")
    axes = figure.subplots()
    figure.colorbar(axes.imshow(shares, cmap="Blues", vmin=0, vmax=1), label="Share of the row")
    for (row, column), count in np.ndenumerate(counts):
        colour = "white" if shares[row, column] > 0.6 else "black"
        axes.text(column, row, str(count), ha="center", va="center", color=colour)
    axes.set_xticks(range(len(counts)), list(confusion))
    axes.set_yticks(range(len(counts)), list(confusion))
    axes.set(xlabel="Predicted", ylabel="Labelled", title="Turns by counseling component")
    figure.savefig(path, dpi=150)
