"""The one way that this package runs `Trainer`."""

import random
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from safetensors.torch import load_file
from torch import nn
from transformers import EarlyStoppingCallback, Trainer, TrainingArguments

from .resuming import last_checkpoint

SEED = 0
KEEP_THE_BEST_EPOCH: dict[str, Any] = {
    "eval_strategy": "epoch",
    "save_strategy": "epoch",
    "per_device_eval_batch_size": 1,
    "prediction_loss_only": True,
    "metric_for_best_model": "loss",
    "load_best_model_at_end": True,
    "restore_callback_states_from_checkpoint": True,
}
Example = TypeVar("Example")


def sized_batches(examples: Iterable[Example], size: int) -> list[list[Example]]:
    shuffled = list(examples)
    random.Random(SEED).shuffle(shuffled)
    return [shuffled[start : start + size] for start in range(0, len(shuffled), size)]


def token_batches(examples: Iterable[Example], length: Callable[[Example], int], tokens: int) -> list[list[Example]]:
    """Batches of similar length and of at most `tokens`, so that steps cost the same and pad little."""
    batches: list[list[Example]] = []
    total = tokens
    for size, example in sorted(((length(example), example) for example in examples), key=lambda pair: pair[0] // 4):
        if total + size > tokens:
            batches.append([])
            total = 0
        batches[-1].append(example)
        total += size
    return batches


def fit(
    model: nn.Module,
    batches: Sequence[Sequence],
    collate: Callable,
    folder: Path,
    *,
    optimizers: tuple[Any, Any] = (None, None),
    validation: Sequence[Sequence] = (),
    patience: int | None = None,
    **arguments: Any,
) -> None:
    """Train `model` in place, resuming from the last checkpoint in `folder`. `arguments` are `TrainingArguments`.

    With `patience`, it stops after that many epochs without a lower loss on the `validation` batches.
    """
    if not batches:
        raise ValueError(f"The data gives no examples to train the {folder.name} on.")
    if patience and not validation:
        raise ValueError("Stopping early needs a validation session with facts or a summary.")
    folder.mkdir(parents=True, exist_ok=True)
    settings = TrainingArguments(
        output_dir=str(folder),
        seed=SEED,
        per_device_train_batch_size=1,
        warmup_steps=0.05,
        logging_steps=10,
        save_total_limit=1,
        remove_unused_columns=False,
        dataloader_pin_memory=False,  # the tagger's states are on the device already
        disable_tqdm=not sys.stderr.isatty(),
        report_to="none",
        **arguments | (KEEP_THE_BEST_EPOCH if patience else {}),
    )
    if settings.n_gpu > 1:  # `Trainer` would cut each batch's tensors apart
        raise ValueError("Training uses one GPU. Choose it with CUDA_VISIBLE_DEVICES.")
    trainer = Trainer(
        model=model,
        args=settings,
        train_dataset=batches,
        eval_dataset=validation or None,
        data_collator=lambda one: collate(one[0]),
        optimizers=optimizers,
        callbacks=[EarlyStoppingCallback(patience)] if patience else None,
    )
    checkpoint, state = last_checkpoint(folder) or (None, None)
    if state and _has_ended(state, settings):  # `Trainer` would take further steps
        for file in (folder / f"checkpoint-{state.best_global_step or state.global_step}").glob("model*.safetensors"):
            model.load_state_dict(load_file(file), strict=False)
    else:
        trainer.train(resume_from_checkpoint=checkpoint)
    model.eval()


def _has_ended(state: Any, settings: TrainingArguments) -> bool:
    stopped = state.stateful_callbacks["TrainerControl"]["args"]["should_training_stop"]
    return stopped and (settings.load_best_model_at_end or state.global_step == settings.max_steps)
