"""The one way that this package runs `Trainer`."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from torch import nn
from transformers import Trainer, TrainingArguments
from transformers.trainer_utils import get_last_checkpoint

SEED = 0


def fit(model: nn.Module, examples: Sequence[Any], collate: Callable, folder: Path, **arguments: Any) -> None:
    """Train `model` in place, resuming from the last checkpoint in `folder`. `arguments` are `TrainingArguments`."""
    folder.mkdir(parents=True, exist_ok=True)
    settings = TrainingArguments(
        output_dir=str(folder),
        seed=SEED,
        warmup_steps=0.05,
        logging_steps=10,
        save_total_limit=1,
        remove_unused_columns=False,
        dataloader_pin_memory=False,  # the tagger's states are on the device already
        disable_tqdm=not sys.stderr.isatty(),
        report_to="none",
        **arguments,
    )
    trainer = Trainer(model=model, args=settings, train_dataset=examples, data_collator=collate)
    trainer.train(resume_from_checkpoint=get_last_checkpoint(str(folder)))
    model.eval()
