"""Training a whole system: the tagger, the filter's threshold, then the writer on the frozen tagger's output."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from ..modeling_counseling import CounselingModel
from ..processing_counseling import CounselingProcessor
from .fitting import fit
from .tagger_training import train_tagger
from .writer_examples import collate, length_batches, tag_rows, writer_examples


@dataclass(frozen=True)
class Recipe:
    """
    Args:
        new_tagger: Train the tagger. A trained one is left alone, since the threshold and the planner depend on it.
        keep_rate: Set MH-Know's threshold to keep this share of the validation utterances that are not filler.
        max_summaries: A summary window costs ten facts, so a CPU run can train on a sample of them.
        max_steps, tagger_steps: The writer's steps and the tagger's, in place of whole epochs.
    """

    new_tagger: bool = False
    keep_rate: float | None = None
    epochs: float = 1
    learning_rate: float = 1e-3
    max_summaries: int | None = None
    max_steps: int = -1
    tagger_steps: int = -1


def train(
    model: CounselingModel,
    processor: CounselingProcessor,
    splits: Mapping[str, Iterable[Mapping]],
    recipe: Recipe,
    folder: Path,
) -> None:
    """Train in place, with checkpoints in `folder`: the same call resumes a run that was stopped."""
    if recipe.new_tagger:
        train_tagger(model.tagger, processor.encoder_tokenizer, splits["train"], folder / "tagger", recipe.tagger_steps)
    model.tagger.requires_grad_(False)
    model.eval()

    if recipe.keep_rate is not None:
        tagged = [row.tags for row in tag_rows(model, processor, splits["validation"])]
        scores = [
            s for tags in tagged for s, filler in zip(tags.knowledge_scores, tags.filler, strict=True) if not filler
        ]
        scores = scores or [score for tags in tagged for score in tags.knowledge_scores]
        model.config.knowledge_threshold = threshold_for(scores, recipe.keep_rate)

    examples = writer_examples(model, processor, tag_rows(model, processor, splits["train"]), recipe.max_summaries)
    if not examples:
        raise ValueError("The training split has no facts and no summaries.")
    fit(
        model,
        length_batches(examples),
        lambda batches: collate(model, processor, batches[0]),
        folder / "writer",
        per_device_train_batch_size=1,
        num_train_epochs=recipe.epochs,
        max_steps=recipe.max_steps,
        learning_rate=recipe.learning_rate,
        save_steps=25,
    )


def threshold_for(scores: Sequence[float], keep_rate: float) -> float:
    return round(torch.tensor(scores).quantile(1 - keep_rate).item(), 4)
