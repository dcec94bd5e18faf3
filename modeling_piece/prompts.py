"""What the writer is shown: a picked sentence in its context, or a window of the filtered, tagged dialogue."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from .configuration_counseling import CounselingConfig
from .dialogue import Dialogue
from .disfluency import fluent
from .tags import Tags

CONTEXT_SENTENCES = 3
CONTEXT_CHARACTERS = 200
PLAN_TURNS = 6  # on each side of a pick: a fixed reach keeps a note's cost linear in the session's length
COMPONENT_WORDS = {"SH": "history", "PD": "discovery", "RT": "reflection", "DF": "filler"}


@dataclass(frozen=True)
class Prompt:
    task: Literal["statement", "summary"]
    fields: dict[str, str]  # fills the task's template
    sentences: Sequence[int]  # the sentences shown
    tags: Tags
    plan_turns: slice  # the turns that PIECE's planner reads


def statement_prompt(dialogue: Dialogue, tags: Tags, pick: int, config: CounselingConfig) -> Prompt:
    context: list[int] = []
    characters = 0
    for index in range(pick - 1, -1, -1):
        sentence = dialogue.sentences[index]
        if tags.filler[sentence.turn] and "?" not in sentence.text:
            continue
        characters += len(fluent(sentence.text))
        if context and (len(context) == CONTEXT_SENTENCES or characters > CONTEXT_CHARACTERS):
            break
        context.insert(0, index)
    fields = {"context": _script(dialogue, tags, context, config), "pick": _script(dialogue, tags, [pick], config)}
    turn = dialogue.sentences[pick].turn
    return Prompt("statement", fields, [*context, pick], tags, slice(max(0, turn - PLAN_TURNS), turn + PLAN_TURNS + 1))


def summary_prompts(dialogue: Dialogue, tags: Tags, window_characters: int, config: CounselingConfig) -> list[Prompt]:
    """ConSum's G = (U ⊕ CL) ⊗ F, or PIECE's full dialogue, in consecutive windows of about equal size."""
    sentences = dialogue.sentences
    shown = [
        index
        for index, sentence in enumerate(sentences)
        if not config.filter_prompt or any(tags.kept[span.turn] for span in sentence.spans)
    ] or list(range(len(sentences)))
    total = sum(len(sentences[index].text) for index in shown)
    count = math.ceil(total / window_characters)
    windows: list[list[int]] = [[] for _ in range(count)]
    position = 0
    for index in shown:
        windows[position * count // total].append(index)
        position += len(sentences[index].text)
    return [
        Prompt(
            "summary",
            {"dialogue": _script(dialogue, tags, window, config)},
            window,
            tags,
            slice(sentences[window[0]].turn, sentences[window[-1]].spans[-1].turn + 1),
        )
        for window in filter(None, windows)
    ]


def _script(dialogue: Dialogue, tags: Tags, indices: Sequence[int], config: CounselingConfig) -> str:
    def label(index: int) -> str:
        sentence = dialogue.sentences[index]
        tag = f" {COMPONENT_WORDS[tags.components[sentence.turn]]}" if config.use_component_tags else ""
        return sentence.speaker.capitalize() + tag

    return "\n".join(
        f"{speaker}: {fluent(' '.join(dialogue.sentences[index].text for index in run))}"
        for speaker, run in groupby(indices, key=label)
    )
