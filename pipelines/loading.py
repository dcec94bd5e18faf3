"""Loading the pipeline by the names that the command takes."""

from typing import Any

from transformers import pipeline

from ..shipped import checkpoint
from .counseling_pipeline import TASK, CounselingPipeline


def load_pipeline(model: str, **arguments: Any) -> CounselingPipeline:
    """`model` is "consum", "piece", a folder or a Hub id."""
    return pipeline(TASK, model=checkpoint(model), **arguments)  # type: ignore[call-overload]  # it lists stock tasks
