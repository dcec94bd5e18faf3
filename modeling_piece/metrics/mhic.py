"""ConSum's Mental Health Information Capture as an `evaluate` metric."""

from datasets import List, Value

from counselsum.labels import COMPONENTS
from counselsum.metrics.base import NoteMetric, Scores
from counselsum.metrics.overlap import mhic

MEASURES = {"": "fmeasure", "_precision": "precision", "_recall": "recall"}


class Mhic(NoteMetric):
    """ROUGE-1 between a note and the turns of each counseling component (Srivastava et al., 2022)."""

    REFERENCES = List({"text": Value("string"), "component": Value("string")})

    def _enforce_nested_string_type(self, schema: object, obj: object) -> None:
        """The stock check fails on a turn with further keys, as a record's turns have."""

    def _scores(self, predictions: list[str], references: list[list[dict]], complement: bool = False) -> Scores:
        """Each reference is the `turns` of the note's record. `complement` scores against all other turns instead.

        Returns `mhic_SH`, `mhic_SH_precision` and `mhic_SH_recall`, and the same for PD and RT, from 0 to 1.
        """
        if any(turn["component"] not in COMPONENTS for turns in references for turn in turns):
            raise ValueError(f"Each turn needs a `component`: {', '.join(COMPONENTS)}.")
        scores: dict[str, list[float | None]] = {}
        for note, turns in zip(predictions, references, strict=True):
            for component, score in mhic(note, turns, complement).items():
                for suffix, measure in MEASURES.items():
                    scores.setdefault(f"mhic_{component}{suffix}", []).append(score and getattr(score, measure))
        return scores
