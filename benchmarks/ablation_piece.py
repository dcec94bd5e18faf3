"""PIECE's ablations. The planner acts on the writer's last states, so one frozen writer reads each dialogue once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import torch
from ablation_study import BACKBONE, DECODING, Scores, Study, Variant, kept_turns, new_writer
from torch import nn
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache, set_seed

from counselsum import PieceModel
from counselsum.planner import Planner
from counselsum.training.fitting import SEED, fit
from counselsum.training.recipe import Recipe
from counselsum.training.writer_examples import Example
from counselsum.training.writer_training import train_writer

WRITER, TUNED_LAYERS = "HuggingFaceTB/SmolLM2-135M-Instruct", 4
WRITER_EVERY = 4  # these conversations train the writer, and the others the planners
BATCH_ROWS = 10
FULL = "PIECE"


@dataclass(frozen=True)
class Planning(Variant):
    """A rate of 0 leaves W_o at zero. `wrong_plans` is a control: it learns all that needs no plan of the dialogue."""

    rate: float = Recipe.learning_rate
    wrong_plans: bool = False


VARIANTS = {
    BACKBONE: Planning(rate=0),
    FULL: Planning(),
    "−StructKnow": Planning({"use_structural_knowledge": False}),
    "−DomainKnow": Planning({"use_domain_knowledge": False}),
    "Another dialogue's plan": Planning(wrong_plans=True),
    "Rate 1e-4": Planning(rate=1e-4),
    "Rate 1e-4, another dialogue's plan": Planning(rate=1e-4, wrong_plans=True),
}


class Reading(NamedTuple):
    states: torch.Tensor  # (T, H), the last ones, before each of the summary's tokens
    prefix: torch.Tensor | None  # (P - 1, layers, 2, heads, width), the keys and values before the prompt's last token


class PlannedHead(nn.Module):
    """What `PieceModel.forward` does above the writer's blocks."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.planner, self.head = model.planner, model.lm.get_output_embeddings()

    def forward(self, states: torch.Tensor, labels: torch.Tensor, plan_inputs: dict) -> dict[str, torch.Tensor]:
        planned = states + self.planner(states[None], *self.planner.plan(**plan_inputs))[0]
        return {"loss": nn.functional.cross_entropy(self.head(planned), labels)}


@dataclass
class PieceAblations:
    study: Study
    full = FULL

    def results(self) -> Iterator[tuple[str, Scores]]:
        for name, variant in VARIANTS.items():
            yield name, self.study.once(f"piece/{name}", partial(self._score, variant))

    @cached_property
    def _writer(self) -> tuple[Any, Any]:
        """Tuned without a planner, then frozen."""
        model, processor = new_writer(PieceModel, WRITER, TUNED_LAYERS)
        model.planner.requires_grad_(False)
        examples = self.study.examples(model, processor, Variant(), "train")[::WRITER_EVERY]
        train_writer(model, processor, examples, (), Recipe(batch_size=1), self.study.folder / "piece" / "writer")
        return model.requires_grad_(False), processor

    def _score(self, variant: Planning) -> Scores:
        model, processor = self._writer
        model.config.use_structural_knowledge = model.config.use_domain_knowledge = True
        training = [e for e in self.study.examples(model, processor, variant, "train") if e.session % WRITER_EVERY]
        validation = self.study.examples(model, processor, variant, "validation")
        set_seed(SEED)
        model.planner = Planner(model.config)
        head = PlannedHead(model)
        if variant.rate:
            batches = [[inputs] for inputs in self._head_inputs(training, "train", variant)]
            settings: dict[str, Any] = {"learning_rate": variant.rate, "num_train_epochs": 1, "save_strategy": "no"}
            fit(head, batches, lambda batch: batch[0], self.study.folder / "piece", **settings)

        with torch.no_grad():
            losses = [head(**inputs)["loss"].item() for inputs in self._head_inputs(validation, "validation", variant)]
        if variant.wrong_plans:
            return {"loss": losses}
        batches_of_rows = (validation[start : start + BATCH_ROWS] for start in range(0, len(validation), BATCH_ROWS))
        written = [ids for batch in batches_of_rows for ids in self._write(batch)]
        kept = kept_turns(validation) if variant.rate and model.config.use_domain_knowledge else {}
        return kept | {"loss": losses} | self.study.rouge(processor, written)

    def _head_inputs(self, examples: list[Example], split: str, variant: Planning) -> Iterator[dict[str, Any]]:
        planned = [*examples[1:], examples[0]] if variant.wrong_plans else examples
        for example, source in zip(examples, planned, strict=True):
            yield {
                "states": self._reading(example, split).states,
                "labels": torch.tensor(example.target_ids),
                "plan_inputs": self._writer[0].plan_inputs([source.prompt]),
            }

    def _reading(self, example: Example, split: str) -> Reading:
        @torch.no_grad()
        def read() -> Reading:
            ids, start = torch.tensor([example.prompt_ids + example.target_ids[:-1]]), len(example.prompt_ids) - 1
            output = self._writer[0].lm.base_model(ids, use_cache=True)
            cached = torch.stack([torch.cat([layer.keys, layer.values]) for layer in output.cache.layers])
            prefix = cached.movedim(3, 0)[:start].clone() if split == "validation" else None
            return Reading(output.last_hidden_state[0, start:].clone(), prefix)

        return self.study.once(f"piece/{split}/{example.session}", read)

    def _write(self, batch: Sequence[Example]) -> list[list[int]]:
        model, processor = self._writer
        prefixes: list[Any] = [self._reading(example, "validation").prefix for example in batch]
        cache = DynamicCache()
        for layer, (keys, values) in enumerate(pad_sequence(prefixes, padding_side="left").permute(2, 3, 1, 4, 0, 5)):
            cache.update(keys, values, layer)
        drafts = model.write(
            **processor.batch_prompts([example.prompt_ids for example in batch], model.config),
            **model.plan_inputs([example.prompt for example in batch]),
            **DECODING,
            cache=cache,
            eos_token_id=processor.tokenizer.eos_token_id,
        )
        return [draft.token_ids for draft in drafts]
