"""What the `evaluate` metrics have in common.

Their files import this package by its full name, because `evaluate.load` runs a copy of the one file.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from statistics import fmean
from typing import Any, ClassVar

import evaluate
from datasets import Features, Value

Scores = Mapping[str, Sequence[float | None]]  # for each name, one score a note; None where it is undefined


class NoteMetric(evaluate.Metric, ABC):
    """Gives each score's mean, or with `use_aggregator=False` its value for each note.

    Notes can be confidential. The stock class writes its inputs to a cache and quotes them in errors; this does not.
    """

    REFERENCES: ClassVar[Any] = Value("string")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Several processes can meet only in files, so asking for them is asking for the cache.
        super().__init__(*args, **kwargs | {"keep_in_memory": kwargs.get("num_process", 1) == 1})

    def add(self, **inputs: Any) -> None:
        """Add one `prediction` and its `reference`."""
        with self._without_quoting():
            super().add(**inputs)

    def add_batch(self, **inputs: Any) -> None:
        """Add `predictions` and their `references`."""
        with self._without_quoting():
            super().add_batch(**inputs)

    @abstractmethod
    def _scores(self, predictions: list[str], references: list[Any], *args: Any, **options: Any) -> Scores: ...

    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description=self.__doc__,
            citation="",
            inputs_description=self._scores.__doc__ or "",
            features=Features({"predictions": Value("string"), "references": self.REFERENCES}),
        )

    def _compute(
        self, *, predictions: list[str], references: list[Any], use_aggregator: bool = True, **options: Any
    ) -> dict[str, Any]:
        scores = self._scores(predictions, references, **options)
        return {name: mean(values) if use_aggregator else values for name, values in scores.items()}

    @contextmanager
    def _without_quoting(self) -> Iterator[None]:
        try:
            yield
        except (AttributeError, TypeError, ValueError):
            raise ValueError(f"{self.name} takes one reference for each prediction, as {self.features}.") from None


def mean(values: Sequence[float | None]) -> float | None:
    defined = [value for value in values if value is not None]
    return fmean(defined) if defined else None
