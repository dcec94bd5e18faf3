"""Training the writer: its adapters, PIECE's planner, and any of its own weights that are unfrozen."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from accelerate.utils import get_cpu_distributed_information
from torch.optim import AdamW
from torch.optim.lr_scheduler import LambdaLR

from ..modeling_counseling import CounselingModel
from ..processing_counseling import CounselingProcessor
from ..thin import is_backbone_weight
from .fitting import fit, sized_batches
from .recipe import Recipe
from .writer_examples import Example, collate, length_batches


def train_writer(
    model: CounselingModel,
    processor: CounselingProcessor,
    examples: Sequence[Example],
    validation: Sequence[Example],
    recipe: Recipe,
    folder: Path,
) -> None:
    _require_room(model, [*examples, *validation])
    batches = sized_batches(examples, recipe.batch_size) if recipe.batch_size else length_batches(examples)
    optimizer, decay = _optimizer(model, recipe), recipe.rate_decay
    epoch_steps = math.ceil(len(batches) / get_cpu_distributed_information().world_size)
    schedule = LambdaLR(optimizer, lambda step: decay ** (step // epoch_steps)) if decay and batches else None
    fit(
        model,
        batches,
        partial(collate, model, processor),
        folder,
        optimizers=(optimizer, schedule),
        validation=length_batches(validation),
        patience=recipe.patience,
        num_train_epochs=recipe.epochs,
        max_steps=recipe.max_steps,
        save_steps=recipe.save_steps,
    )


def _optimizer(model: CounselingModel, recipe: Recipe) -> AdamW:
    trained = [(name, weight) for name, weight in model.named_parameters() if weight.requires_grad]
    groups = [
        {"params": weights, "lr": rate}
        for pretrained, rate in ((False, recipe.learning_rate), (True, recipe.backbone_rate))
        if (weights := [weight for name, weight in trained if is_backbone_weight(name) == pretrained])
    ]
    return AdamW(groups, weight_decay=0, fused=True)


def _require_room(model: CounselingModel, examples: Sequence[Example]) -> None:
    config = model.config.sub_config("text")
    limit = getattr(config, "max_position_embeddings", None)
    joined = max if config.is_encoder_decoder else sum
    longest = max((joined([len(e.prompt_ids), len(e.target_ids)]) for e in examples), default=0)
    if limit and longest > limit:
        raise ValueError(f"An example has {longest} tokens, and the backbone reads {limit}. Lower --window-characters.")
