"""What passes between the steps of a note."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, repr=False)
class Session:
    """A tagged transcript. Its types belong to the model's files, which the pipeline's may not import."""

    dialogue: Any
    tags: Any


@dataclass(frozen=True, repr=False)
class Written:
    """The writer's answer to one prompt."""

    prompt: Any
    text: str
    confidence: float  # the mean log-probability of its tokens
    finished: bool


@dataclass(frozen=True)
class Statement:
    text: str
    kind: str
    evidence: tuple[int, ...]  # turns
    position: float  # its place in the session, counted in spoken sentences
    priority: float
    words: frozenset[str]  # its content words
    verbatim: bool = False
