"""Whether PIECE's planner is alive: the loss with a dialogue's own plan, with another dialogue's, and with none."""

import random
from collections.abc import Sequence

import torch
from torch import nn

from ..modeling_piece import PieceModel
from ..processing_counseling import CounselingProcessor
from ..training.writer_examples import Example, length_batches

PLANS = ("own", "other", "none")


@torch.no_grad()
def plan_losses(
    model: PieceModel, processor: CounselingProcessor, examples: Sequence[Example]
) -> list[tuple[Example, dict[str, float]]]:
    """Each example, of at least two sessions, with its summed loss under each plan. The writer runs once."""
    draw = random.Random(0)
    results = []
    for batch in length_batches(examples):
        tokens = processor.batch_prompts([e.prompt_ids for e in batch], model.config, [e.target_ids for e in batch])
        inputs = {name: tokens[name].to(model.device) for name in ("input_ids", "attention_mask")}
        keep = tokens["logits_to_keep"]
        hidden = model(**inputs, logits_to_keep=1, output_hidden_states=True).hidden_states[-1][:, -keep:-1]
        targets = tokens["labels"][:, 1 - keep :].to(model.device)

        strangers = [draw.choice([other for other in examples if other.session != e.session]) for e in batch]
        states = [
            hidden + model.planner(hidden, *model.planner.plan(**model.plan_inputs([e.prompt for e in source])))
            for source in (batch, strangers)
        ]
        losses = [
            nn.functional.cross_entropy(model.lm.get_output_embeddings()(state).mT.float(), targets, reduction="none")
            for state in (*states, hidden)
        ]
        for example, row in zip(batch, torch.stack(losses, dim=1).sum(-1).tolist(), strict=True):
            results.append((example, dict(zip(PLANS, row, strict=True))))
    return results
