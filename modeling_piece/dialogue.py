"""A session as turns and as spoken sentences, the units that a note's statements restate."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

CLIENT = "Client"
WORD = re.compile(r"\S{1,40}")  # bounded, so that a sentence's length in characters is too
SENTENCE_END = re.compile(r"""[.?!…]["'”’)\]]*$""")
ABBREVIATIONS = {"dr.", "mr.", "mrs.", "ms.", "st.", "vs.", "e.g.", "i.e.", "a.m.", "p.m."}
CLAUSE_OPENERS = {"but", "so", "and", "because", "then", "i", "i'm", "i've"}
FRAGMENT_WORDS = 2  # "Yeah." or "Okay, so." goes with the sentence after it
BACKCHANNEL_WORDS = 2
MAX_SENTENCE_WORDS = 50
MIN_CLAUSE_WORDS = 15


class Span(NamedTuple):
    turn: int
    start: int
    end: int


@dataclass(frozen=True)
class Sentence:
    speaker: str
    text: str
    spans: tuple[Span, ...]  # several where the sentence runs across the listener's "mm-hmm"

    @property
    def turn(self) -> int:
        return self.spans[0].turn


@dataclass(frozen=True)
class Dialogue:
    turns: Sequence[Mapping[str, Any]]  # each has a "speaker", therapist or client, a "text" and maybe a "role"
    sentences: Sequence[Sentence]

    @classmethod
    def from_turns(cls, turns: Sequence[Mapping[str, Any]]) -> "Dialogue":
        sentences: list[Sentence] = []
        last_sentence_of: dict[int, int] = {}
        for index, turn in enumerate(turns):
            for start, end in sentence_ranges(turn["text"]):
                sentence = Sentence(turn["speaker"], turn["text"][start:end], (Span(index, start, end),))
                earlier = last_sentence_of.get(index - 2)
                if index not in last_sentence_of and earlier is not None:
                    head = sentences[earlier]
                    if _role(turns[index - 2]) == _role(turn) and _resumes(head, turns[index - 1]["text"], sentence):
                        text = f"{head.text.rstrip('-')} {sentence.text.lstrip('-')}"
                        sentences[earlier] = Sentence(head.speaker, text, head.spans + sentence.spans)
                        last_sentence_of[index] = earlier
                        continue
                last_sentence_of[index] = len(sentences)
                sentences.append(sentence)
        return cls(turns, sentences)

    def role(self, turn: int) -> str:
        return _role(self.turns[turn])

    def client_role(self, sentence: int) -> str:
        """The role of the client who spoke the sentence, or who answered the therapist's."""
        turn = self.sentences[sentence].turn
        nearest = chain(range(turn, len(self.turns)), range(turn - 1, -1, -1))
        return next((self.role(index) for index in nearest if self.turns[index]["speaker"] == "client"), CLIENT)


def _role(turn: Mapping[str, Any]) -> str:
    return turn.get("role") or turn["speaker"].capitalize()


def _resumes(head: Sentence, interruption: str, tail: Sentence) -> bool:
    return (
        head.text.endswith(("-", ",", "—"))
        and len(interruption.split()) <= BACKCHANNEL_WORDS
        and len(head.text.split()) + len(tail.text.split()) <= MAX_SENTENCE_WORDS
    )


def sentence_ranges(text: str) -> Iterator[tuple[int, int]]:
    """Character ranges that cover every word of `text`: sentences, or clauses where a sentence runs on."""
    sentences: list[list[re.Match[str]]] = [[]]
    for word in WORD.finditer(text):
        sentences[-1].append(word)
        ends = SENTENCE_END.search(word[0][-4:]) and word[0].lower() not in ABBREVIATIONS
        if ends and (len(sentences[-1]) > FRAGMENT_WORDS or word[0].endswith("?")):
            sentences.append([])
    for words in filter(None, sentences):
        for clause in _clauses(words):
            yield clause[0].start(), clause[-1].end()


def _clauses(words: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    def cut_quality(index: int) -> tuple[int, int]:
        word, before = words[index][0].lower(), words[index - 1][0].lower()
        opens = word in CLAUSE_OPENERS and before not in CLAUSE_OPENERS
        return 2 * opens + before.endswith((",", ";", "-")), -abs(index - start - MAX_SENTENCE_WORDS // 2)

    start = 0
    while len(words) - start > MAX_SENTENCE_WORDS:
        last = min(start + MAX_SENTENCE_WORDS, len(words)) - MIN_CLAUSE_WORDS
        cut = max(range(start + MIN_CLAUSE_WORDS, last + 1), key=cut_quality)
        yield words[start:cut]
        start = cut
    yield words[start:]
