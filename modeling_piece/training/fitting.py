"""The one way that this package runs `Trainer`."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import torch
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


class OneDeviceArguments(TrainingArguments):
    @property
    def n_gpu(self) -> int:
        """One a process: with more, `Trainer` would cut each batch's tensors apart."""
        return min(1, super().n_gpu)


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

    It trains on the model's device. With `patience`, it stops after that many epochs without a lower loss on the
    `validation` batches.
    """
    if not batches:
        raise ValueError(f"The data gives no examples to train the {folder.name} on.")
    if patience and not validation:
        raise ValueError("Stopping early needs a validation session with facts or a summary.")
    weight = next(model.parameters())
    if weight.dtype == torch.float16:
        raise ValueError("Gradients vanish in float16. Load the model in bfloat16 or float32 to train it.")
    folder.mkdir(parents=True, exist_ok=True)
    settings = OneDeviceArguments(
        output_dir=str(folder),
        seed=SEED,
        use_cpu=weight.device.type == "cpu",
        bf16=weight.dtype == torch.bfloat16,
        ddp_find_unused_parameters=True,  # a batch can leave a part of the planner or of an encoder idle
        ddp_broadcast_buffers=False,  # none changes, and GloVe's is large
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
    if (weight.device.index or 0) != (settings.device.index or 0):  # `Trainer` would move this part alone
        raise ValueError(f"Training runs on {settings.device}. Choose another GPU with CUDA_VISIBLE_DEVICES.")
    trainer = Trainer(
        model=model,
        args=settings,
        train_dataset=batches,
        eval_dataset=validation or None,
        data_collator=lambda one: collate(one[0]),
        optimizers=optimizers,
        callbacks=[EarlyStoppingCallback(patience)] if patience else None,
    )
    with settings.main_process_first(local=False):  # which removes a checkpoint that was cut short
        checkpoint, state = last_checkpoint(folder) or (None, None)
    with _trained_weights_in_float32(model):
        if state and _has_ended(state, settings):  # `Trainer` would take further steps
            best = folder / f"checkpoint-{state.best_global_step or state.global_step}"
            for file in best.glob("model*.safetensors"):
                model.load_state_dict(load_file(file), strict=False)
        else:
            trainer.train(resume_from_checkpoint=checkpoint)
    trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False)  # mixed precision replaces `forward`
    model.eval()


@contextmanager
def _trained_weights_in_float32(model: nn.Module) -> Iterator[None]:
    """In bfloat16, a small update rounds to nothing."""
    dtypes = {weight: weight.dtype for weight in model.parameters() if weight.requires_grad}
    for weight in dtypes:
        weight.data = weight.data.float()
    try:
        yield
    finally:
        for weight, dtype in dtypes.items():
            weight.data, weight.grad = weight.data.to(dtype), None


def _has_ended(state: Any, settings: TrainingArguments) -> bool:
    stopped = state.stateful_callbacks["TrainerControl"]["args"]["should_training_stop"]
    return stopped and (settings.load_best_model_at_end or state.global_step == settings.max_steps)
