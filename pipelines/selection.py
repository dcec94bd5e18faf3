"""Choosing the spoken sentences to write about, and then the statements that make the note."""

import math
import re
from collections.abc import Iterable, Sequence

from .note_parts import Session, Statement

STATEMENTS_PER_1000_WORDS = 19
BUDGET_GROWTH = 0.4  # eight times the words gives a note 2.3 times as long
WORDS_PER_FACT = 45  # typical of AnnoMI
SPARE_PICKS = 1.35  # more are written than kept, to replace repeats and what the writer is unsure of
MIN_FACT = 0.2
LIKELY_FACT = 0.5
SAME_WORDS = 0.6
# The corpus has next to no such facts, and they would land under the wrong heading.
BARRED_KINDS = {"client": {"intervention"}, "therapist": {"symptom", "history", "goal", "response"}}
# One such word can be all that tells two facts apart.
DECISIVE = re.compile(
    r"\d+|n't|\b(?:no|not|never|denie[sd]|without|one|two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+ty)\b"
)


def budget(session: Session) -> int:
    """The number of statements in the note. A short session dense with facts counts as up to 1,000 words."""
    spoken = sum(len(sentence.text.split()) for sentence in session.dialogue.sentences)
    words = max(spoken, min(WORDS_PER_FACT * sum(session.tags.fact), 1000))
    return math.ceil(STATEMENTS_PER_1000_WORDS * (words / 1000) ** BUDGET_GROWTH)


def kind_of(session: Session, sentence: int) -> str:
    probabilities = session.tags.kinds[sentence]
    barred = BARRED_KINDS[session.dialogue.sentences[sentence].speaker]
    return max((kind for kind in probabilities if kind not in barred), key=probabilities.get)


def pick_sentences(session: Session) -> list[int]:
    """The filters have no say here: they would drop whatever is not about depression."""
    tags = session.tags
    ranked = sorted((i for i, fact in enumerate(tags.fact) if fact >= MIN_FACT), key=lambda i: -tags.key[i])
    assured = _assured((index, kind_of(session, index)) for index in ranked if tags.fact[index] >= LIKELY_FACT)
    return sorted(assured.union(ranked[: math.ceil(SPARE_PICKS * budget(session))]))


def keep_statements(statements: Sequence[Statement], limit: int) -> list[Statement]:
    """The best `limit` without repeats, in the order spoken. Statements of risk may exceed the limit."""
    distinct: list[Statement] = []
    for statement in sorted(statements, key=lambda statement: -statement.priority):
        if not any(_repeats(statement, better) for better in distinct):
            distinct.append(statement)
    kept = _assured(enumerate(statement.kind for statement in distinct))
    others = [rank for rank in range(len(distinct)) if rank not in kept]
    kept.update(others[: max(0, limit - len(kept))])
    return sorted((distinct[rank] for rank in sorted(kept)), key=lambda statement: statement.position)


def _assured(ranked: Iterable[tuple[int, str]]) -> set[int]:
    """The best of every kind, and all of risk."""
    assured, kinds = set(), set()
    for index, kind in ranked:
        if kind == "risk" or kind not in kinds:
            assured.add(index)
            kinds.add(kind)
    return assured


def _repeats(statement: Statement, better: Statement) -> bool:
    if statement.text == better.text:
        return True
    first, second = ((one.text.split()[0], DECISIVE.findall(one.text)) for one in (statement, better))
    if statement.kind == "risk" or first != second:
        return False
    return len(statement.words & better.words) > SAME_WORDS * len(statement.words | better.words)
