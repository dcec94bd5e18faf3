"""Turning what the writer wrote into statements with evidence."""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

from .note_parts import Session, Statement, Written
from .selection import kind_of

CONFIDENCE_WEIGHT = 3.0
SHORT_ANSWER_WORDS = 3
MAX_EVIDENCE_SENTENCES = 6
SUBJECT_AND_VERB = re.compile(r"Client \w+")
MAYBE_OTHERS = re.compile(
    r"\b(?:(?!is\b|was\b|has\b|this\b)\w{2,}s|and|they|them|their|people|children|family|therapist|\w+one|\w+body)\b"
)


def fact_statement(session: Session, written: Written, processor: Any) -> Statement:
    """One pick, restated. If the writer gave no whole sentence, the speaker's own words stand in."""
    *context, pick = written.prompt.sentences
    sentence = session.dialogue.sentences[pick]
    verbatim = not (written.finished and written.text)
    text = f'{sentence.speaker.capitalize()} said: "{sentence.text}"' if verbatim else with_pronouns(written.text)
    words, spoken = processor.content_words(text), processor.content_words(sentence.text)

    sources = [pick, *_sources(session, words - spoken, context[::-1], processor)]
    if context and (len(spoken) <= SHORT_ANSWER_WORDS or "?" in session.dialogue.sentences[context[-1]].text):
        sources.append(context[-1])
    priority = math.log(session.tags.key[pick] + 1e-6) + CONFIDENCE_WEIGHT * written.confidence
    return Statement(text, kind_of(session, pick), _turns(session, sources), pick, priority, words, verbatim)


def with_pronouns(text: str) -> str:
    """Says "their" for the first "the client's", unless a word before it could mean other people."""
    opening = SUBJECT_AND_VERB.match(text)
    if not opening:
        return text
    others = MAYBE_OTHERS.search(text, opening.end())
    end = others.start() if others else len(text)
    head, possessive, rest = text[:end].partition("the client's")
    return f"{head}their{rest}{text[end:]}" if possessive else text


def summary_statements(session: Session, written: Written, processor: Any) -> list[Statement]:
    """The sentences of one window's summary, each aligned to the speech whose words it uses."""
    texts = processor.written_sentences(written.text)
    if not written.finished and len(texts) > 1:
        texts.pop()
    shown = written.prompt.sentences
    statements = []
    for order, text in enumerate(filter(None, texts)):
        words = processor.content_words(text)
        sources = _sources(session, words, shown, processor) or list(shown)
        main = max(sources, key=lambda index: session.tags.key[index])
        position, priority = shown[0] + order / len(texts), session.tags.key[main]
        statements.append(Statement(text, kind_of(session, main), _turns(session, sources), position, priority, words))
    return statements


def _sources(session: Session, words: frozenset[str], candidates: Sequence[int], processor: Any) -> list[int]:
    """A few sentences that together hold most of `words`, chosen greedily."""
    spoken = {index: processor.content_words(session.dialogue.sentences[index].text) for index in candidates}
    sources: list[int] = []
    while len(sources) < MAX_EVIDENCE_SENTENCES:
        gains = {index: len(words & theirs) for index, theirs in spoken.items()}
        if not any(gains.values()):
            break
        sources.append(max(gains, key=gains.__getitem__))
        words -= spoken[sources[-1]]
    return sources


def _turns(session: Session, sentences: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({span.turn for index in sentences for span in session.dialogue.sentences[index].spans}))
