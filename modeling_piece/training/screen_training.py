"""Training the screen on labelled exchanges and conversations."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from transformers import PreTrainedTokenizerBase

from ..dialogue import Dialogue
from ..labels import DUTIES, IGNORED, RISKS, STATUSES, TOPICS
from ..screen import Screen
from ..screen_windows import Window, batch_windows, screen_windows
from .anchors import anchored_sentence, sentences_under
from .fitting import SEED, fit, token_batches

BATCH_TOKENS = 512
EPOCHS = 2


class Example(NamedTuple):
    window: Window
    topics: torch.Tensor  # (the window's sentences, topics)
    statuses: torch.Tensor


def labelled_mentions(dialogue: Dialogue, row: Mapping[str, Any]) -> Iterator[tuple[list[int], str, str]]:
    """The sentences, topic and status of each label. The first sentence is the one that it best fits."""
    for entry in row.get("risk") or ():
        yield sentences_under(dialogue, [entry]), entry["type"], entry["status"]
    for entry in row.get("phq9") or ():
        yield sentences_under(dialogue, [entry]), f"phq9_{entry['item']}", entry["status"]
    for fact in row.get("facts") or ():
        if fact.get("duties") and (index := anchored_sentence(dialogue, fact)) is not None:
            yield from (([index], duty, STATUSES[0]) for duty in fact["duties"])


def screen_examples(row: Mapping[str, Any], tokenizer: PreTrainedTokenizerBase) -> list[Example]:
    dialogue = Dialogue.from_turns(row["turns"])
    topics = torch.zeros(len(dialogue.sentences), len(TOPICS), dtype=torch.long)
    statuses = torch.full_like(topics, IGNORED)
    mentions = [
        (found, TOPICS.index(topic), status) for found, topic, status in labelled_mentions(dialogue, row) if found
    ]
    # A label names one sentence, but the rest of its turn often says the same again.
    turns = torch.tensor([sentence.turn for sentence in dialogue.sentences])
    if row.get("summary"):
        for found, topic, _ in mentions:
            topics[turns == turns[found[0]], topic] = IGNORED
    for found, topic, _ in mentions:
        topics[found, topic] = IGNORED
    # Where one sentence has two labels of a topic ("I think about it, but no plan"), `present` wins.
    for found, topic, status in sorted(mentions, key=lambda mention: -STATUSES.index(mention[2])):
        topics[found[0], topic] = 1
        statuses[found[0], topic] = IGNORED if TOPICS[topic] in DUTIES else STATUSES.index(status)
    return [Example(w, topics[w.sentences], statuses[w.sentences]) for w in screen_windows(dialogue, tokenizer)]


def collate(examples: Sequence[Example]) -> dict[str, torch.Tensor]:
    return batch_windows([example.window for example in examples]) | {
        "topic_labels": torch.cat([example.topics for example in examples]),
        "status_labels": torch.cat([example.statuses for example in examples]),
    }


def train_screen(
    screen: Screen,
    tokenizer: PreTrainedTokenizerBase,
    exchanges: Iterable[Mapping[str, Any]],
    conversations: Iterable[Mapping[str, Any]],
    folder: Path,
    max_steps: int = -1,
) -> None:
    """Each epoch has every exchange and every window with a risk, and a fresh sample of the other windows."""
    always = [example for row in exchanges for example in screen_examples(row, tokenizer)]
    others: dict[bool, list[Example]] = {True: [], False: []}
    for example in (example for row in conversations for example in screen_examples(row, tokenizer)):
        positive = example.topics == 1
        (always if positive[:, : len(RISKS)].any() else others[bool(positive.any())]).append(example)

    generator = random.Random(SEED)
    batches: list[list[Example]] = []
    for _ in range(EPOCHS):
        epoch = always + [
            e for pool in others.values() for e in generator.sample(pool, min(len(pool), len(always) // 10))
        ]
        batches += token_batches(generator.sample(epoch, len(epoch)), lambda e: len(e.window.input_ids), BATCH_TOKENS)
    fit(screen, batches, collate, folder, num_train_epochs=1, max_steps=max_steps, learning_rate=1e-3, save_steps=100)
