"""Loading by the names that the command takes. Libraries are imported only then, so that it starts fast."""

from typing import TYPE_CHECKING, Any

from ..shipped import checkpoint

if TYPE_CHECKING:
    from .counseling_pipeline import CounselingPipeline

# The keys of `BUILDERS`, which cannot be read without importing `datasets`.
DATASETS = ("corpus", "written", "exchanges", "annomi", "tn-eval", "memo", "aci-bench", "mts-dialog", "custom")


def load_pipeline(model: str, **arguments: Any) -> "CounselingPipeline":
    """`model` is "consum", "piece", a folder or a Hub id."""
    from transformers import pipeline

    from .registration import TASK

    return pipeline(TASK, model=checkpoint(model), **arguments)  # type: ignore[call-overload]  # it lists stock tasks
