"""The writer's training pairs, built with the same prompts as a note is."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tqdm import tqdm

from ..dialogue import Dialogue
from ..modeling_counseling import CounselingModel
from ..processing_counseling import CounselingProcessor
from ..prompts import Prompt
from ..tags import Tags
from ..words import content_words
from .anchors import anchored_sentence
from .fitting import SEED

# A target that goes beyond its prompt teaches the writer to invent.
MIN_FACT_SUPPORT = 0.5
MIN_WINDOW_SUPPORT = 0.75
BATCH_TOKENS = 800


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
    model: CounselingModel, processor: CounselingProcessor, rows: Sequence[TaggedRow], max_summaries: int | None = None
) -> list[Example]:
    """One example for each fact, and one for each window of a summary, of which `max_summaries` are sampled."""

    def examples(pairs: Any) -> list[Example]:
        return [
            Example(session, prompt, processor.prompt_ids(prompt), processor.target_ids(target))
            for session, row in enumerate(rows)
            for prompt, target in pairs(model, processor, row)
        ]

    summaries = examples(_summary_pairs)
    random.Random(SEED).shuffle(summaries)
    return examples(_fact_pairs) + summaries[:max_summaries]


def _fact_pairs(
    model: CounselingModel, processor: CounselingProcessor, tagged: TaggedRow
) -> Iterator[tuple[Prompt, str]]:
    for fact in tagged.row.get("facts") or ():
        if (pick := anchored_sentence(tagged.dialogue, fact)) is not None:
            prompt = processor.statement_prompt(tagged.dialogue, tagged.tags, pick, model.config)
            stated = content_words(fact["text"])
            if len(stated & _shown_words(prompt)) >= MIN_FACT_SUPPORT * len(stated):
                yield prompt, fact["text"]


def _summary_pairs(
    model: CounselingModel, processor: CounselingProcessor, tagged: TaggedRow
) -> Iterator[tuple[Prompt, str]]:
    """Each sentence of the summary goes to the window that holds most of its words, if one window holds enough."""
    prompts = processor.summary_prompts(tagged.dialogue, tagged.tags, model.config)
    windows = [_shown_words(prompt) for prompt in prompts]
    spoken = frozenset().union(*windows)
    targets: list[list[str]] = [[] for _ in prompts]
    for sentence in filter(None, processor.written_sentences(tagged.row.get("summary") or "")):
        stated = content_words(sentence) & spoken
        shared = [len(stated & window) for window in windows]
        if max(shared) >= MIN_WINDOW_SUPPORT * len(stated):
            targets[shared.index(max(shared))].append(sentence)
    return ((prompt, " ".join(target)) for prompt, target in zip(prompts, targets, strict=True) if target)


def _shown_words(prompt: Prompt) -> frozenset[str]:
    return content_words(" ".join(prompt.fields.values()))


def length_batches(examples: Sequence[Example]) -> list[list[Example]]:
    """Batches of similar length and about equal cost: ten or so facts, or one window of a summary."""
    batches: list[list[Example]] = []
    tokens = BATCH_TOKENS
    for example in sorted(examples, key=lambda e: (len(e.prompt_ids) // 8, len(e.target_ids))):
        length = len(example.prompt_ids) + len(example.target_ids)
        if tokens + length > BATCH_TOKENS:
            batches.append([])
            tokens = 0
        batches[-1].append(example)
        tokens += length
    return batches


def collate(model: CounselingModel, processor: CounselingProcessor, batch: Sequence[Example]) -> dict[str, Any]:
    tokens = processor.batch_prompts([e.prompt_ids for e in batch], model.config, [e.target_ids for e in batch])
    return tokens | model.plan_inputs([e.prompt for e in batch])
