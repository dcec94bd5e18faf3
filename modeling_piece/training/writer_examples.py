"""The writer's training pairs, built with the same prompts as a note is."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from tqdm import tqdm

from ..dialogue import CLIENT, Dialogue
from ..labels import KINDS
from ..modeling_counseling import CounselingModel
from ..processing_counseling import CounselingProcessor
from ..prompts import Prompt
from ..tags import Tags
from ..words import content_words
from .anchors import anchored_sentence
from .fitting import SEED, token_batches
from .recipe import Recipe

# A target that goes beyond its prompt teaches the writer to invent.
MIN_FACT_SUPPORT = 0.5
BATCH_TOKENS = 800
ITEM_END = re.compile(r"(?<=[.?!])\s*\n")  # of a list, whose next item may open with a bullet or a number

Fact = Mapping[str, Any]


class TaggedRow(NamedTuple):
    row: Mapping[str, Any]
    dialogue: Dialogue
    tags: Tags


class Example(NamedTuple):
    session: int
    prompt: Prompt
    prompt_ids: list[int]
    target_ids: list[int]


def tag_rows(model: CounselingModel, processor: CounselingProcessor, rows: Iterable[Mapping]) -> list[TaggedRow]:
    tagged = []
    for row in tqdm(rows, desc="Tagging", leave=False, disable=None):
        dialogue = processor.dialogue(row["turns"])
        tagged.append(TaggedRow(row, dialogue, model.tag(**processor([dialogue]).to(model.device))[0]))
    return tagged


def writer_examples(
    model: CounselingModel,
    processor: CounselingProcessor,
    rows: Sequence[TaggedRow],
    max_facts: int | None = None,
    max_summaries: int | None = None,
    window_support: float = Recipe.window_support,
) -> list[Example]:
    """One example for each corrected draft, focus, fact and summary window. Half of `max_facts` are grave ones."""

    def examples(pairs: Callable[..., Iterator[tuple[Prompt, str]]], limit: int | None = None) -> list[Example]:
        found = [(session, *pair) for session, row in enumerate(rows) for pair in pairs(model, processor, row)]
        random.Random(SEED).shuffle(found)
        return [
            Example(session, prompt, processor.prompt_ids(prompt), processor.target_ids(target))
            for session, prompt, target in found[:limit]
        ]

    grave = examples(partial(_fact_pairs, choose=_grave_facts), max_facts and max_facts // 2)
    return [
        *examples(partial(_fact_pairs, choose=_corrections)),
        *examples(_focus_pairs),
        *grave,
        *examples(partial(_fact_pairs, choose=_other_facts), max_facts and max_facts - len(grave)),
        *examples(partial(_summary_pairs, support=window_support), max_summaries),
    ]


def _corrections(row: Mapping[str, Any]) -> list[Fact]:
    return [draft | {"text": draft["correction"]} for draft in row.get("drafts") or () if draft["correction"]]


def _grave_facts(row: Mapping[str, Any]) -> list[Fact]:
    return [fact for fact in row.get("facts") or () if KINDS[fact["kind"]] == "risk" or fact.get("duties")]


def _other_facts(row: Mapping[str, Any]) -> list[Fact]:
    grave = _grave_facts(row)
    return [fact for fact in row.get("facts") or () if fact not in grave]


def _fact_pairs(
    model: CounselingModel,
    processor: CounselingProcessor,
    tagged: TaggedRow,
    choose: Callable[[Mapping[str, Any]], list[Fact]],
) -> Iterator[tuple[Prompt, str]]:
    for fact in choose(tagged.row):
        if (pick := anchored_sentence(tagged.dialogue, fact)) is not None:
            prompt = processor.statement_prompt(tagged.dialogue, tagged.tags, pick, model.config)
            stated = content_words(fact["text"])
            if len(stated & _shown_words(prompt)) >= MIN_FACT_SUPPORT * len(stated):
                yield prompt, _as_client(fact["text"], tagged.dialogue.client_role(pick))


def _as_client(text: str, role: str) -> str:
    """The prompt calls whoever a fact concerns the client, so its target must too."""
    return CLIENT + text.removeprefix(role) if text.startswith(f"{role} ") else text


def _focus_pairs(
    model: CounselingModel, processor: CounselingProcessor, tagged: TaggedRow
) -> Iterator[tuple[Prompt, str]]:
    prompt = processor.focus_prompt(tagged.dialogue, tagged.tags, model.config)
    subject = content_words(tagged.row.get("focus") or "") - content_words("attended to discuss")
    if subject and len(subject & _shown_words(prompt)) >= MIN_FACT_SUPPORT * len(subject):
        yield prompt, tagged.row["focus"]


def _summary_pairs(
    model: CounselingModel, processor: CounselingProcessor, tagged: TaggedRow, support: float
) -> Iterator[tuple[Prompt, str]]:
    """Each sentence of the summary goes to the window that holds most of its words, if one window holds enough."""
    prompts = processor.summary_prompts(tagged.dialogue, tagged.tags, model.config)
    windows = [_shown_words(prompt) for prompt in prompts]
    spoken = frozenset().union(*windows)
    targets: list[list[str]] = [[] for _ in prompts]
    items = ITEM_END.split(tagged.row.get("summary") or "")
    place = 0
    for sentence in (sentence for item in items for sentence in processor.written_sentences(item) if sentence):
        stated = content_words(sentence) & spoken
        shared = [len(stated & window) for window in windows]
        if max(shared) >= support * len(stated):
            if shared[place] < max(shared):  # in a tie, it stays with the sentence before it
                place = shared.index(max(shared))
            targets[place].append(sentence)
    return ((prompt, " ".join(target)) for prompt, target in zip(prompts, targets, strict=True) if target)


def _shown_words(prompt: Prompt) -> frozenset[str]:
    return content_words(" ".join(prompt.fields.values()))


def length_batches(examples: Sequence[Example]) -> list[list[Example]]:
    """Ten or so facts, or one window of a summary."""
    return token_batches(examples, lambda example: len(example.prompt_ids) + len(example.target_ids), BATCH_TOKENS)


def collate(model: CounselingModel, processor: CounselingProcessor, batch: Sequence[Example]) -> dict[str, Any]:
    tokens = processor.batch_prompts([e.prompt_ids for e in batch], model.config, [e.target_ids for e in batch])
    return tokens | model.plan_inputs([e.prompt for e in batch])
