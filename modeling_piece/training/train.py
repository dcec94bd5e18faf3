"""Training a whole system: any new parts, the filter's threshold, then the writer on the frozen tagger's output."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import torch

from ..modeling_counseling import CounselingModel
from ..processing_counseling import CounselingProcessor
from .recipe import Recipe
from .requirements import require_labels
from .screen_training import train_screen
from .tagger_training import train_tagger
from .verifier_training import train_verifier
from .writer_examples import TaggedRow, tag_rows, writer_examples
from .writer_training import train_writer

HELD_OUT_EVERY = 10


def train(
    model: CounselingModel,
    processor: CounselingProcessor,
    splits: Mapping[str, Iterable[Mapping]],
    recipe: Recipe,
    folder: Path,
) -> None:
    """Train in place, with checkpoints in `folder`: the same call resumes a run that was stopped.

    `splits` has conversations under "train", and may have "validation" ones and short "exchanges" to train on as well.
    """
    conversations, validation, exchanges = (list(splits.get(name, ())) for name in ("train", "validation", "exchanges"))
    require_labels(conversations, exchanges, recipe.new_parts)
    if recipe.patience and not validation and len(conversations) > 1:
        validation = conversations[::HELD_OUT_EVERY]
        del conversations[::HELD_OUT_EVERY]

    _train_new_parts(model, processor, conversations, exchanges, recipe, folder)
    for part in (model.tagger, model.screen, model.verifier):
        part.requires_grad_(False)
    model.eval()

    if recipe.keep_rate is not None:
        scores = knowledge_scores(tag_rows(model, processor, validation or conversations))
        model.config.knowledge_threshold = threshold_for(scores, recipe.keep_rate)

    rows = tag_rows(model, processor, conversations + [row for row in exchanges if row["facts"]])
    examples = writer_examples(model, processor, rows, recipe.max_facts, recipe.max_summaries, recipe.window_support)
    held_out_rows = tag_rows(model, processor, validation if recipe.patience else ())
    held_out = writer_examples(model, processor, held_out_rows, window_support=recipe.window_support)
    train_writer(model, processor, examples, held_out, recipe, folder / "writer")


def _train_new_parts(
    model: CounselingModel,
    processor: CounselingProcessor,
    conversations: list[Mapping],
    exchanges: list[Mapping],
    recipe: Recipe,
    folder: Path,
) -> None:
    steps = recipe.part_steps
    if "encoder" in recipe.new_parts:
        schedule = steps, recipe.tagger_epochs, recipe.tagger_batch_size
        train_tagger(model.tagger, processor.encoder_tokenizer, conversations, folder / "tagger", *schedule)
    if "screen" in recipe.new_parts:
        train_screen(model.screen, processor.checker_tokenizer, exchanges, conversations, folder / "screen", steps)
    if "verifier" in recipe.new_parts:
        train_verifier(model.verifier, processor, conversations + exchanges, folder / "verifier", steps)


def knowledge_scores(rows: Sequence[TaggedRow]) -> list[float]:
    """Those of the utterances that are not filler, if there are any."""
    pairs = [pair for row in rows for pair in zip(row.tags.knowledge_scores, row.tags.filler, strict=True)]
    return [score for score, filler in pairs if not filler] or [score for score, _ in pairs]


def threshold_for(scores: Sequence[float], keep_rate: float) -> float:
    return round(torch.tensor(scores).quantile(1 - keep_rate).item(), 4)
