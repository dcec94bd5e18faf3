"""The settings of a training run."""

from collections.abc import Collection
from dataclasses import dataclass

WRITER_RANK = 8


@dataclass(frozen=True)
class Recipe:
    """
    Args:
        new_parts: Which of the tagger's "encoder", the "screen" and the "verifier" to train. Others stay as they are.
        keep_rate: Set MH-Know's threshold to keep this share of the validation utterances that are not filler.
        learning_rate: For the writer's adapters and PIECE's planner.
        backbone_rate: For the writer's pretrained weights, where they are tuned.
        rate_decay: Multiply the rates by this after each epoch, in place of warming up and falling linearly to 0.
        batch_size: Examples in a batch, in place of batches of equal length in tokens.
        patience: Stop after this many epochs without a lower validation loss, and keep the best epoch.
        max_facts, max_summaries: A CPU run can train the writer on a sample. A summary window costs ten facts.
        window_support: Leave out a summary's sentence if no window holds this share of its spoken words.
        max_steps, part_steps: The writer's steps and each new part's, in place of whole epochs.
        save_steps: The writer's steps between checkpoints. With `patience`, there is one after each epoch.
        tagger_epochs, tagger_batch_size: For a new tagger, whose examples are passages.
    """

    new_parts: Collection[str] = ()
    keep_rate: float | None = None
    epochs: float = 1
    learning_rate: float = 1e-3
    max_facts: int | None = None
    max_summaries: int | None = None
    max_steps: int = -1
    part_steps: int = -1
    backbone_rate: float = 5e-5
    rate_decay: float | None = None
    batch_size: int | None = None
    patience: int | None = None
    save_steps: int = 25
    tagger_epochs: float = 3
    tagger_batch_size: int = 2
    window_support: float = 0.75
