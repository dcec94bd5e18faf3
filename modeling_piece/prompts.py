"""What the writer is shown: a picked sentence in its context, or a window of the filtered, tagged dialogue."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from .configuration_counseling import CounselingConfig
from .dialogue import CLIENT, Dialogue
from .disfluency import fluent
from .tags import Tags
from .words import content_words

CONTEXT_SENTENCES = 3
CONTEXT_CHARACTERS = 200
BACKCHANNEL_CHARACTERS = len("Mm-hmm.")
FOCUS_SENTENCES = 5
PLAN_TURNS = 6  # on each side of a pick: a fixed reach keeps a note's cost linear in the session's length
COMPONENT_WORDS = {"SH": "history", "PD": "discovery", "RT": "reflection", "DF": "filler"}


@dataclass(frozen=True)
class Prompt:
    task: Literal["statement", "focus", "summary"]
    fields: dict[str, str]  # fills the task's template
    sentences: Sequence[int]  # the sentences shown
    tags: Tags
    plan_turns: slice  # the turns that PIECE's planner reads


def statement_prompt(dialogue: Dialogue, tags: Tags, pick: int, config: CounselingConfig, reach: float = 1) -> Prompt:
    """`reach` scales the context, so that a second attempt sees the pick differently."""
    context = _context(dialogue, pick, lambda turn: tags.filler[turn], reach)
    components = _components(tags, config)
    fields = {
        "context": script(dialogue, context, pick, components),
        "pick": script(dialogue, [pick], pick, components),
    }
    return Prompt("statement", fields, [*context, pick], tags, _turns_around(dialogue, pick))


def evidence_script(dialogue: Dialogue, pick: int, cited: Sequence[int] = ()) -> str:
    """What the verifier tests a statement about `pick` against. No head has a say in it."""
    context = _context(dialogue, pick, lambda turn: len(dialogue.turns[turn]["text"]) <= BACKCHANNEL_CHARACTERS, 1.2)
    return script(dialogue, sorted({*context, *cited, pick}), pick)


def _context(dialogue: Dialogue, pick: int, is_filler: Callable[[int], bool], reach: float) -> list[int]:
    context: list[int] = []
    characters = 0
    for index in range(pick - 1, -1, -1):
        sentence = dialogue.sentences[index]
        if is_filler(sentence.turn) and "?" not in sentence.text:
            continue
        characters += len(fluent(sentence.text))
        if context and (len(context) >= reach * CONTEXT_SENTENCES or characters > reach * CONTEXT_CHARACTERS):
            break
        context.insert(0, index)
    return context


def focus_prompt(dialogue: Dialogue, tags: Tags, config: CounselingConfig) -> Prompt:
    """The sentences that best show what the session is about: important, early, and made of its recurring words."""
    words = [content_words(sentence.text) for sentence in dialogue.sentences]
    recurrence: dict[str, float] = defaultdict(float)
    for own, key in zip(words, tags.key, strict=True):
        for word in own:
            recurrence[word] += key

    def score(index: int) -> float:
        kinds = tags.kinds[index]
        presenting = 2 * kinds["problem"] + kinds["symptom"] + 0.2
        typical = max((recurrence[word] for word in words[index]), default=0)
        return math.sqrt(tags.fact[index] * presenting) * typical / (1 + 2 * index / len(words))

    shown = sorted(sorted(range(len(words)), key=score, reverse=True)[:FOCUS_SENTENCES])
    fields = {"dialogue": script(dialogue, shown, components=_components(tags, config))}
    return Prompt("focus", fields, shown, tags, _turns_around(dialogue, shown[0]))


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
            {"dialogue": script(dialogue, window, components=_components(tags, config))},
            window,
            tags,
            slice(sentences[window[0]].turn, sentences[window[-1]].spans[-1].turn + 1),
        )
        for window in filter(None, windows)
    ]


def script(
    dialogue: Dialogue, indices: Sequence[int], about: int | None = None, components: Sequence[str] | None = None
) -> str:
    """Sentences under their speakers' labels.

    Among several clients, the one whom sentence `about` concerns is "Client" and the others go by their roles.
    """
    subject = None if about is None else dialogue.client_role(about)

    def label(index: int) -> str:
        turn = dialogue.sentences[index].turn
        role = dialogue.role(turn)
        if subject and role in (subject, CLIENT):
            role = CLIENT if role == subject else "Relative"
        return f"{role} {COMPONENT_WORDS[components[turn]]}" if components else role

    return "\n".join(
        f"{speaker}: {fluent(' '.join(dialogue.sentences[index].text for index in run))}"
        for speaker, run in groupby(indices, key=label)
    )


def _components(tags: Tags, config: CounselingConfig) -> Sequence[str] | None:
    return tags.components if config.use_component_tags else None


def _turns_around(dialogue: Dialogue, sentence: int) -> slice:
    turn = dialogue.sentences[sentence].turn
    return slice(max(0, turn - PLAN_TURNS), turn + PLAN_TURNS + 1)
