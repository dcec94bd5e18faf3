"""The JSON file of an evaluation. It holds numbers and public names: no text and no path."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

FOLDER = "evaluation"  # within a model's folder
UNCHECKED = "unchecked"  # in place of a note format: the papers' output, which is for scoring and not for charting


@dataclass(frozen=True)
class Evaluation:
    """
    Args:
        weights: The `fingerprint` of the model that was measured.
        sessions, with_reference, refused: How many were run, had a summary, and were refused by the pipeline.
        scorers: The models behind BERTScore and BLEURT.
        scores: Out of 100, except BLEURT.
        intervals: 95% bootstrap intervals over sessions, for the scores that are means over sessions.
        confusion: For each labelled component, the number of its turns predicted as each. Empty without labels.
        decoding: The arguments of `generate` that replaced the model's own.
    """

    architecture: str
    weights: str
    dataset: str
    split: str
    format: str
    sessions: int
    with_reference: int
    refused: int
    scorers: dict[str, str]
    scores: dict[str, float]
    intervals: dict[str, list[float]]
    confusion: dict[str, dict[str, int]]
    decoding: dict[str, Any] = field(default_factory=dict)
    format_version: int = 1

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls(**json.loads(path.read_bytes()))
        except (TypeError, ValueError):
            raise ValueError(f"{path} was not written by `counselsum evaluate`.") from None

    def write(self, folder: Path) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{self.dataset}-{self.split}-{self.format}-{self.weights[:8]}.json"
        path.write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")
        return path

    def table(self) -> str:
        """In Markdown, aligned so that it also reads in a terminal."""
        rows = [("Metric", "Score", "95% interval")]
        for name, score in self.scores.items():
            rows.append((name, f"{score:.2f}", " to ".join(f"{end:.2f}" for end in self.intervals.get(name, ()))))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [[cell.ljust(width) for cell, width in zip(row, widths, strict=True)] for row in rows]
        lines.insert(1, ["-" * width for width in widths])
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def caption(self) -> str:
        scorers = "".join(f" {metric}: {name}." for metric, name in self.scorers.items())
        decoding = f" Decoding: `{json.dumps(self.decoding)}`." if self.decoding else ""
        return (
            f"`{self.format}` notes for the {self.split} split. Sessions: {self.sessions}; with a reference: "
            f"{self.with_reference}; refused by the pipeline: {self.refused}.{decoding}{scorers}"
        )


def fingerprint(model: Any) -> str:
    """Identifies a model's trained weights. Taken in half precision, so that shipping a model does not change it."""
    weights = model.thin_state_dict() if model.config.thin else model.state_dict()
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(weights[name].cpu().half().contiguous().numpy())
    return digest.hexdigest()[:16]


def find_evaluations(model: Any, folder: Path | None = None) -> list[Evaluation]:
    """Those that measured these very weights, not the model before it was tuned further.

    They come from `folder`, which must hold one, or else from the folder that the model was loaded from.
    """
    if not (folder or model.name_or_path):
        return []
    source = Path(folder) if folder else Path(model.name_or_path, FOLDER)
    found = [Evaluation.read(path) for path in sorted(source.glob("*.json"))]
    weights = fingerprint(model) if found else None
    matching = [evaluation for evaluation in found if evaluation.weights == weights]
    if folder and not matching:
        raise ValueError(f"{folder} holds no evaluation of this model's weights.")
    return matching
