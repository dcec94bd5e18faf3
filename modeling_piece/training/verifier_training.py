"""Training the verifier on the writer's rated drafts, their corrections, and minimal edits of true facts."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch

from ..dialogue import Dialogue
from ..labels import IGNORED
from ..processing_counseling import CounselingProcessor
from ..prompts import evidence_script
from ..verifier import FEATURE_SCALE, Verifier
from .anchors import anchored_sentence
from .falsehoods import falsified
from .fitting import SEED, fit, token_batches

BATCH_TOKENS = 1000
CORRECTED_SHARE = 0.35
EDITED_SHARE = 0.1
HEAD_PENALTY = 0.5
INPUTS = ("input_ids", "attention_mask", "statement_mask")
LABELS = ("support_labels", "importance_labels", "kind_labels")


class Example(NamedTuple):
    evidence: str
    statement: str
    support: int
    importance: int = IGNORED
    kind: int = IGNORED


def verifier_examples(row: Mapping[str, Any], generator: random.Random) -> Iterator[Example]:
    dialogue = Dialogue.from_turns(row["turns"])
    for draft in row.get("drafts") or ():
        if (pick := anchored_sentence(dialogue, draft)) is None:
            continue
        evidence, supported = evidence_script(dialogue, pick), draft["verdict"] == "supported"
        yield Example(evidence, draft["text"], supported, draft["importance"], draft["kind"])
        if draft["correction"] and generator.random() < CORRECTED_SHARE:
            yield Example(evidence, draft["correction"], 1, draft["importance"], draft["kind"])
        if supported and generator.random() < EDITED_SHARE and (edit := falsified(draft["text"], generator)):
            yield Example(evidence, edit, 0)


def train_verifier(
    verifier: Verifier,
    processor: CounselingProcessor,
    rows: Iterable[Mapping[str, Any]],
    folder: Path,
    max_steps: int = -1,
) -> None:
    def length(example: Example) -> int:
        return processor.verifier_inputs([example.evidence], [example.statement])["input_ids"].shape[1]

    def collate(examples: Sequence[Example]) -> dict[str, Any]:
        evidence, statements, *labels = zip(*examples, strict=True)
        tensors = {name: torch.tensor(column).long() for name, column in zip(LABELS, labels, strict=True)}
        return dict(processor.verifier_inputs(evidence, statements)) | tensors

    generator = random.Random(SEED)
    examples = [example for row in rows for example in verifier_examples(row, generator)]
    batches = token_batches(generator.sample(examples, len(examples)), length, BATCH_TOKENS)
    fit(verifier, batches, collate, folder, num_train_epochs=1, max_steps=max_steps, learning_rate=6e-4, save_steps=50)
    sample = [collate(batch) for batch in batches[: max_steps if max_steps > 0 else None]]
    with torch.no_grad():
        device = verifier.classify.weight.device
        features = torch.cat([verifier.features(*(batch[name].to(device) for name in INPUTS)) for batch in sample])
    fit_head(verifier, features.float(), [torch.cat([batch[name] for batch in sample]).to(device) for name in LABELS])


def fit_head(verifier: Verifier, features: torch.Tensor, labels: Sequence[torch.Tensor]) -> None:
    """Penalized logistic regression on the final features: a few hundred noisy steps leave the head untrained."""
    mean, spread = features.mean(0), features.std(0, correction=0) + 1e-3
    standard = (features - mean) / spread
    weight, bias = (features.new_zeros(part.shape, requires_grad=True) for part in verifier.classify.parameters())
    optimizer = torch.optim.LBFGS([weight, bias], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        total = verifier.judge(standard @ weight.T + bias, *labels)["loss"] + HEAD_PENALTY * weight.square().sum()
        total.backward()
        return total

    with torch.enable_grad():
        optimizer.step(loss)
    with torch.no_grad():
        verifier.classify.weight.copy_(weight / spread / FEATURE_SCALE)
        verifier.classify.bias.copy_(bias - (weight / spread) @ mean)
