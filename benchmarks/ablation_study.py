"""What the ablations of both papers share: the conversations, tagged once, and a folder of finished steps."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import torch
from transformers import AutoModel, AutoProcessor, set_seed

import counselsum
from counselsum.datasets_scripts import load_dataset
from counselsum.labels import COMPONENTS, FILLER
from counselsum.metrics.overlap import rouge_each
from counselsum.training.assembly import assemble
from counselsum.training.fitting import SEED
from counselsum.training.train import knowledge_scores, threshold_for
from counselsum.training.writer_examples import Example, TaggedRow, tag_rows, writer_examples

CONVERSATIONS = {"train": 64, "validation": 20}  # the shortest of each split
WHOLE_DIALOGUE = 10**6  # characters: with one window, every variant has the same targets
# Briefly trained writers loop or stop early, and ROUGE would then measure length.
DECODING = {"min_new_tokens": 80, "max_new_tokens": 128, "no_repeat_ngram_size": 4}
BACKBONE = "Bare backbone"

Scores = dict[str, list[float]]  # for each measure, one value for each validation conversation
Result = TypeVar("Result")


@dataclass(frozen=True)
class Variant:
    """`fields` replace the config's, and `keep_rate` sets MH-Know's threshold on the training conversations."""

    fields: dict[str, Any] = field(default_factory=dict)
    keep_rate: float = 0.5


@dataclass
class Study:
    folder: Path
    data_dir: Path | None

    def once(self, name: str, compute: Callable[[], Result]) -> Result:
        """The saved result of a step, which is computed if an earlier run did not finish it."""
        path = self.folder / f"{name}.pt"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            torch.save(compute(), partial := path.with_suffix(".partial"))
            partial.rename(path)
        return torch.load(path, weights_only=False, mmap=True)

    @cached_property
    def rows(self) -> dict[str, list[TaggedRow]]:
        return self.once("tags", self._tag)

    def _tag(self) -> dict[str, list[TaggedRow]]:
        corpus, processor = load_dataset("corpus", self.data_dir), AutoProcessor.from_pretrained(_shipped())
        model = AutoModel.from_pretrained(_shipped(), filler_source="filler_classifier")
        return {split: tag_rows(model, processor, _shortest(corpus[split], n)) for split, n in CONVERSATIONS.items()}

    def examples(self, model: Any, processor: Any, variant: Variant, split: str) -> list[Example]:
        """One for each conversation, in order, filtered as the variant asks. It leaves `model` set to the variant."""
        defaults = model.config_class()
        ablated = ("use_knowledge_filter", "use_component_tags", "filter_prompt", "fusion", "masked_components")
        threshold = threshold_for(knowledge_scores(self.rows["train"]), variant.keep_rate)
        model.config.update({name: getattr(defaults, name) for name in ablated} | variant.fields)
        model.config.knowledge_threshold = threshold
        rows = [_filtered(model, row) for row in self.rows[split]]
        return sorted(writer_examples(model, processor, rows, window_support=0), key=lambda example: example.session)

    def rouge(self, processor: Any, written: Iterable[Sequence[int]]) -> Scores:
        texts = [processor.tokenizer.decode(ids, skip_special_tokens=True) for ids in written]
        scores = rouge_each(texts, [tagged.row["summary"] for tagged in self.rows["validation"]])
        return {name: [100 * value for value in values] for name, values in scores.items()}


def new_writer(model_class: Any, backbone: str, layers: int) -> tuple[Any, Any]:
    """An untrained writer, with LoRA on the top `layers`."""
    donor = AutoModel.from_pretrained(_shipped())
    set_seed(SEED)
    model, processor = assemble(model_class, backbone, {}, donor, layers)
    processor.window_characters = WHOLE_DIALOGUE
    del model.tagger, model.screen, model.verifier  # the tags are saved, and nothing is checked
    return model, processor


def kept_turns(examples: Sequence[Example]) -> Scores:
    return {"kept": [100 * sum(e.prompt.tags.kept) / len(e.prompt.tags.kept) for e in examples]}


def _shipped() -> str:
    """PIECE, whose tags also hold the scaffolding's word vectors. Both architectures have the same tagger."""
    return counselsum.checkpoint("piece")


def _shortest(rows: Iterable[Mapping], count: int) -> list[dict[str, Any]]:
    """Without their facts, so that the writer learns summaries alone."""
    by_length = sorted(rows, key=lambda row: sum(len(turn["text"]) for turn in row["turns"]))
    return [{"turns": row["turns"], "summary": row["summary"]} for row in by_length[:count]]


def _filtered(model: Any, tagged: TaggedRow) -> TaggedRow:
    tags = tagged.tags
    components = torch.tensor([[COMPONENTS.index(component) for component in tags.components]])
    by_component = model.config.filler_source == "component_classifier"
    filler = components == COMPONENTS.index(FILLER) if by_component else torch.tensor([tags.filler])
    [kept] = model.filter(filler, components, torch.tensor([tags.knowledge_scores]), torch.ones_like(filler))
    return tagged._replace(tags=replace(tags, kept=kept.tolist()))
