"""ConSum's ablations: a writer for each kind of input, and masks that act at inference alone."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations
from typing import Any

import torch
from ablation_study import BACKBONE, DECODING, Scores, Study, Variant, kept_turns, new_writer
from torch.nn.utils.rnn import pad_sequence
from transformers.modeling_outputs import BaseModelOutput

from counselsum import ConSumModel
from counselsum.training.recipe import Recipe
from counselsum.training.writer_training import train_writer

WRITER, TUNED_LAYERS, TRAINING_CONVERSATIONS = "google/flan-t5-small", 2, 40
FULL = "ConSum"
MASKS = [list(mask) for count in (1, 2) for mask in combinations(("SH", "PD", "RT"), count)]

TRAINED = {
    BACKBONE: Variant({"filter_prompt": False, "use_component_tags": False}),
    FULL: Variant(),
    "−MH-Know": Variant({"use_knowledge_filter": False}),
    "−MH-Know −CCC": Variant({"use_knowledge_filter": False, "use_component_tags": False}),
}
AT_INFERENCE = {  # with the full model's writer
    **{" ".join(f"−{name}" for name in mask): Variant({"masked_components": mask}) for mask in MASKS},
    "Strict fusion, keeping 50%": Variant({"fusion": "strict"}),
    "Strict fusion, keeping 90%": Variant({"fusion": "strict"}, keep_rate=0.9),
}


@dataclass
class ConSumAblations:
    study: Study
    full = FULL

    def results(self) -> Iterator[tuple[str, Scores]]:
        for name, variant in (TRAINED | AT_INFERENCE).items():
            writer = name if name in TRAINED else FULL
            yield name, self.study.once(f"consum/{name}", partial(self._score, writer, variant))

    @cached_property
    def _untrained(self) -> tuple[Any, Any]:
        return new_writer(ConSumModel, WRITER, TUNED_LAYERS)

    def _trained(self, name: str) -> Any:
        """Trained, or read back from its last checkpoint."""
        untrained, processor = self._untrained
        model = copy.deepcopy(untrained)
        examples = self.study.examples(model, processor, TRAINED[name], "train")[:TRAINING_CONVERSATIONS]
        train_writer(model, processor, examples, (), Recipe(batch_size=1), self.study.folder / "consum" / name)
        return model

    def _score(self, writer: str, variant: Variant) -> Scores:
        model, processor = self._trained(writer), self._untrained[1]
        examples = self.study.examples(model, processor, variant, "validation")
        with torch.no_grad():  # the encoder is most of the cost, so its states serve both the loss and the summary
            states = [model.lm.get_encoder()(torch.tensor([e.prompt_ids])).last_hidden_state[0] for e in examples]
            losses = [
                model.lm(encoder_outputs=(own[None],), labels=torch.tensor([e.target_ids])).loss.item()
                for own, e in zip(states, examples, strict=True)
            ]
        written = model.lm.generate(
            encoder_outputs=BaseModelOutput(last_hidden_state=pad_sequence(states, batch_first=True)),
            attention_mask=processor.batch_prompts([e.prompt_ids for e in examples], model.config)["attention_mask"],
            **DECODING,
        )
        kept = kept_turns(examples) if model.config.filter_prompt else {}
        return kept | {"loss": losses} | self.study.rouge(processor, written.tolist())
