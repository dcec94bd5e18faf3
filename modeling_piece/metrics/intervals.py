"""Bootstrap intervals."""

from collections.abc import Sequence

import numpy as np

RESAMPLES = 2000


def mean_interval(values: Sequence[float]) -> list[float]:
    """The 95% percentile interval of the mean. The draws are seeded, so it is the same on every run."""
    samples = np.random.default_rng(0).choice(values, size=(RESAMPLES, len(values)))
    return np.percentile(samples.mean(1), [2.5, 97.5]).tolist()
