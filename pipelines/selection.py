"""Choosing the spoken sentences to write about, and then the statements that make the note."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .note_parts import Checked, Session, Statement
from .rules import DENIAL, NEGATION, numbers

STATEMENTS_PER_1000_WORDS = 19
BUDGET_GROWTH = 0.3  # eight times the words gives a note 1.9 times as long
WORDS_PER_FACT = 45  # typical of AnnoMI
SPARE_PICKS = 2.0  # more are written than kept, to replace repeats and what fails the checks
MIN_FACT = 0.15
LIKELY_FACT = 0.5
SAME_WORDS = 0.5
IMPORTANT = 0.5
SURE = 0.6  # of a mention: a duty that fails its check is then quoted, however it was said
QUOTE_SHARE = 0.15
QUOTE_WORDS = range(6, 26)
QUOTE_CONTENT_WORDS = 4
RATING_WORDS = 30  # with its question
VAGUE = re.compile(
    r"\b(?:it|that|this|those|these|they|them|he|she|if|thing|things|stuff)\b|\?|\.\.\.|-\s", re.IGNORECASE
)
FRAGMENT = re.compile(r"^(?:[a-z]|(?:And|But|Because|Maybe|Or|Then)\b)|\bI guess\b|, (?:so|you know)\.$")
ALWAYS_CHARTED = {"medication", "consent", "report"}
CHARTED_WITH_RISK = {"means", "substance", "protective", "safety"}
# They would land under the wrong heading. Risk is the screen's to say.
BARRED_KINDS = {"client": {"intervention", "risk"}, "therapist": {"symptom", "history", "goal", "response", "risk"}}


def budget(session: Session) -> int:
    """The number of statements in the note. A short session dense with facts counts as up to 1,000 words."""
    spoken = sum(len(sentence.text.split()) for sentence in session.dialogue.sentences)
    words = max(spoken, min(WORDS_PER_FACT * sum(session.tags.fact), 1000))
    return math.ceil(STATEMENTS_PER_1000_WORDS * (words / 1000) ** BUDGET_GROWTH)


def kind_of(session: Session, sentence: int, as_written: Mapping[str, float] | None = None) -> str:
    """The picker's view of the spoken sentence, with the verifier's of the written one if there is one."""
    as_spoken, barred = session.tags.kinds[sentence], BARRED_KINDS[session.dialogue.sentences[sentence].speaker]
    chances = {kind: math.sqrt(p) * (as_written[kind] if as_written else 1) for kind, p in as_spoken.items()}
    return max((kind for kind in chances if kind not in barred), key=chances.__getitem__)


def required_sentences(session: Session, probability: float = 0) -> set[int]:
    """Risk, and what defends the clinician."""
    at_risk = any(mention.status == "present" for mention in session.risks)
    duties = ALWAYS_CHARTED | CHARTED_WITH_RISK if at_risk else ALWAYS_CHARTED
    return {m.sentence for m in session.risks} | {
        m.sentence for m in session.mentions if m.topic in duties and m.probability >= probability
    }


def symptom_sentences(session: Session) -> set[int]:
    """The clearest mention of each PHQ-9 symptom that is present."""
    present = [m for m in session.mentions if m.topic.startswith("phq9_") and m.status == "present"]
    ranked = sorted(present, key=lambda mention: -mention.probability)
    return _best_of_each((m.sentence, m.topic) for m in ranked if m.probability >= SURE)


def pick_sentences(session: Session, spare: float = SPARE_PICKS) -> list[int]:
    """The filters have no say here: they would drop whatever is not about depression."""
    tags = session.tags
    ranked = sorted((i for i, fact in enumerate(tags.fact) if fact >= MIN_FACT), key=lambda i: -tags.key[i])
    assured = _best_of_each((index, kind_of(session, index)) for index in ranked if tags.fact[index] >= LIKELY_FACT)
    return sorted(
        assured.union(
            required_sentences(session), symptom_sentences(session), ranked[: math.ceil(spare * budget(session))]
        )
    )


def worth_rewriting(session: Session, attempts: Sequence[Checked], threshold: float) -> list[int]:
    """Only what the note must hold: a second attempt passes one time in ten, and costs more than the first."""
    failed = (one.pick for one in attempts if one.support < threshold and one.written.prompt.task == "statement")
    return sorted(required_sentences(session).intersection(failed))


def quotable(session: Session, failed: Checked, processor: Any) -> bool:
    """Whether the pick is a rating, or a client's remark or a next step that matters and is clear on its own."""
    sentences, pick = session.dialogue.sentences, failed.pick
    text = processor.fluent(sentences[pick].text)
    is_answer = pick and "?" in sentences[pick - 1].text
    if is_answer and sentences[pick].speaker == "client" and _is_a_rating(sentences[pick - 1].text, text):
        return True
    fits = sentences[pick].speaker == "client" or kind_of(session, pick, failed.kinds) == "plan"
    unclear = is_answer or VAGUE.search(text) or FRAGMENT.search(text)
    is_clear = len(processor.content_words(text)) >= QUOTE_CONTENT_WORDS and not unclear
    return fits and is_clear and failed.importance >= IMPORTANT and len(text.split()) in QUOTE_WORDS


def _is_a_rating(question: str, answer: str) -> bool:
    """A number on a scale is clear beside its question, where other answers seldom are."""
    is_short = len(f"{question} {answer}".split()) <= RATING_WORDS
    return is_short and "on a scale" in question.lower() and bool(numbers(answer.lower()))


def keep_statements(statements: Sequence[Statement], limit: int) -> tuple[list[Statement], list[tuple[Statement, str]]]:
    """The best `limit` in the order spoken, and the rest with the reason. Required ones may exceed the limit."""
    distinct: list[Statement] = []
    dropped = []
    quotes = 0
    for statement in sorted(statements, key=lambda one: (not one.required, one.verbatim, -one.priority)):
        if any(_repeats(statement, better) for better in distinct):
            dropped.append((statement, "repeat"))
        elif statement.verbatim and not statement.required and quotes + 1 > QUOTE_SHARE * limit:
            dropped.append((statement, "unsupported"))
        else:
            distinct.append(statement)
            quotes += statement.verbatim
    distinct.sort(key=lambda one: -one.priority)
    kept = _best_of_each(enumerate(one.kind for one in distinct))
    kept.update(rank for rank, one in enumerate(distinct) if one.required)
    others = [rank for rank in range(len(distinct)) if rank not in kept]
    room = max(limit // 3, limit - len(kept))  # however much is required, the rest of the session has a place
    dropped += [(distinct[rank], "length") for rank in others[room:]]
    chosen = [one for one in statements if any(one is distinct[rank] for rank in kept.union(others[:room]))]
    return sorted(chosen, key=lambda one: one.position), dropped


def _best_of_each(ranked: Iterable[tuple[int, str]]) -> set[int]:
    best: dict[str, int] = {}
    for index, kind in ranked:
        best.setdefault(kind, index)
    return set(best.values())


def _repeats(statement: Statement, better: Statement) -> bool:
    if statement.text == better.text:
        return True
    if _decisive(statement) != _decisive(better):
        return False
    return len(statement.words & better.words) > SAME_WORDS * len(statement.words | better.words)


def _decisive(statement: Statement) -> tuple[object, ...]:
    """One of these can be all that tells two facts apart."""
    text = statement.text.lower()
    return statement.role, text.split()[:1], numbers(text), len(NEGATION.findall(text) + DENIAL.findall(text))
