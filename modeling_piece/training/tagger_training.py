"""Training the encoder's adapter together with the heads."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedTokenizerBase

from ..dialogue import Dialogue
from ..dialogue_encoding import batch_dialogues, encode_dialogue
from ..labels import IGNORED
from ..tagger import Tagger
from .anchors import anchored_sentence
from .fitting import fit, sized_batches
from .recipe import Recipe

Example = dict[str, torch.Tensor]

PASSAGE_TURNS = 16
LABELS = ("component_labels", "fact_labels", "kind_labels")


def labelled_dialogue(row: Mapping[str, Any], tokenizer: PreTrainedTokenizerBase) -> Example:
    dialogue = Dialogue.from_turns(row["turns"])
    facts = torch.full((len(dialogue.sentences),), 0 if row.get("facts") else IGNORED)
    kinds = torch.full_like(facts, IGNORED)
    for fact in row.get("facts") or ():
        if (index := anchored_sentence(dialogue, fact)) is not None:
            facts[index], kinds[index] = 1 + fact["key"], fact["kind"]
    components = torch.tensor([IGNORED if (label := turn.get("component")) is None else label for turn in row["turns"]])
    return encode_dialogue(dialogue, tokenizer) | dict(zip(LABELS, (components, facts, kinds), strict=True))


def passages(example: Example) -> Iterable[Example]:
    """A dialogue cut into passages, so that an epoch over a small corpus has many varied steps."""
    count = len(example["turn_cues"])
    for turns in torch.arange(count).tensor_split(max(1, round(count / PASSAGE_TURNS))):
        sentences = torch.isin(example["sentence_turns"], turns).nonzero()[:, 0]
        if not len(sentences):
            continue
        windows = torch.isin(example["turn_ids"].amax(1), turns)
        passage = {key: example[key][windows] for key in ("input_ids", "attention_mask")}
        for key, cells in (("turn_ids", turns), ("sentence_ids", sentences)):
            ids = example[key][windows]
            passage[key] = torch.where(torch.isin(ids, cells), ids - cells[0], -1)
        passage |= {key: example[key][turns] for key in ("turn_cues", "component_labels")}
        passage |= {key: example[key][sentences] for key in ("sentence_cues", "fact_labels", "kind_labels")}
        yield passage | {"sentence_turns": example["sentence_turns"][sentences] - turns[0]}


def collate(examples: Sequence[Example]) -> Example:
    labels = {key: pad_sequence([e[key] for e in examples], batch_first=True, padding_value=IGNORED) for key in LABELS}
    return batch_dialogues(examples) | labels


def train_tagger(
    tagger: Tagger,
    tokenizer: PreTrainedTokenizerBase,
    rows: Iterable[Mapping[str, Any]],
    folder: Path,
    max_steps: int = -1,
    epochs: float = Recipe.tagger_epochs,
    batch_size: int = Recipe.tagger_batch_size,
) -> None:
    examples = [passage for row in rows for passage in passages(labelled_dialogue(row, tokenizer))]
    fit(
        tagger,
        sized_batches(examples, batch_size),
        collate,
        folder,
        num_train_epochs=epochs,
        max_steps=max_steps,
        learning_rate=1e-3,
        save_steps=100,
    )
