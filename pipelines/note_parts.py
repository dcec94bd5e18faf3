"""What passes between the steps of a note."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .rules import NEGATION

RISKS = {"suicide": "Suicide", "self_harm": "Self-harm", "harm_to_others": "Harm to others", "abuse": "Abuse"}
BARE_ANSWER_WORDS = 4


@dataclass(frozen=True, repr=False)
class Session:
    """A tagged and screened transcript. Its types belong to the model's files, which the pipeline's may not import."""

    dialogue: Any
    tags: Any
    mentions: Sequence[Any] = ()

    @cached_property
    def risks(self) -> list[Any]:
        """A denial counts only if the client says no, or gives a bare answer, as to "Do you feel safe?"."""

        def stands(mention: Any) -> bool:
            text = self.dialogue.sentences[mention.sentence].text.lower().replace("’", "'")
            return mention.status != "denied" or bool(NEGATION.search(text)) or len(text.split()) <= BARE_ANSWER_WORDS

        return [mention for mention in self.mentions if mention.topic in RISKS and stands(mention)]

    def turns_of(self, sentences: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted({span.turn for index in sentences for span in self.dialogue.sentences[index].spans}))


@dataclass(frozen=True, repr=False)
class Written:
    """The writer's answer to one prompt, or one sentence of it."""

    prompt: Any
    text: str
    confidence: float  # the mean log-probability of its tokens
    finished: bool


@dataclass(frozen=True, repr=False)
class Checked:
    """A written sentence with what the checks say of it."""

    written: Written
    pick: int  # the spoken sentence that it chiefly rests on
    sources: tuple[int, ...]  # all that it rests on
    support: float  # the probability that it is true and makes sense alone; 0 if it broke a rule
    importance: float
    kinds: dict[str, float]


@dataclass(frozen=True, repr=False)
class Statement:
    text: str
    kind: str
    evidence: tuple[int, ...]  # turns
    position: float  # its place in the session, counted in spoken sentences
    priority: float
    words: frozenset[str]  # its content words
    role: str = "Client"  # whom it is about
    support: float = 1
    verbatim: bool = False
    required: bool = False  # no budget may drop it
