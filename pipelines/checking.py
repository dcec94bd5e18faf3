"""Testing each written sentence against its evidence, with the verifier, the writer's confidence and the rules."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from .note_parts import Checked, Session, Written
from .phrasing import FOCUS_OPENING
from .rules import broken_rules

# The log-odds of support, from the verifier's and the writer's confidence.
VERIFIER_WEIGHT, CONFIDENCE_WEIGHT, BIAS = 0.8, 4.0, 1.2
FOCUS_BIAS = 1.75  # in place of the verifier, which has seen no statement about a whole session
SHORT_ANSWER_WORDS = 3  # content words
MAX_EVIDENCE_SENTENCES = 6


class Evidence(NamedTuple):
    pick: int
    sources: tuple[int, ...]
    script: str


def check_all(model: Any, processor: Any, drafts: Sequence[tuple[Session, Written]]) -> list[Checked]:
    if not drafts:
        return []
    evidence = [_evidence(session, written, processor) for session, written in drafts]
    inputs = processor.verifier_inputs([one.script for one in evidence], [written.text for _, written in drafts])
    checked = []
    for (session, written), one, verdict in zip(drafts, evidence, model.verify(**inputs.to(model.device)), strict=True):
        odds = FOCUS_BIAS if written.prompt.task == "focus" else VERIFIER_WEIGHT * verdict.support + BIAS
        odds += CONFIDENCE_WEIGHT * written.confidence
        support = (1 + math.tanh(odds / 2)) / 2 if _keeps_the_rules(session, written, one, processor) else 0
        checked.append(Checked(written, one.pick, one.sources, support, verdict.importance, verdict.kinds))
    return checked


def _keeps_the_rules(session: Session, written: Written, evidence: Evidence, processor: Any) -> bool:
    if not (written.finished and written.text):
        return False
    pick = session.dialogue.sentences[evidence.pick]
    if written.prompt.task == "statement":
        return not broken_rules(written.text, pick.speaker, processor.fluent(pick.text), evidence.script)
    if written.prompt.task == "focus" and not _names_the_subject(session, written.text, evidence, processor):
        return False
    own = [session.dialogue.sentences[index] for index in evidence.sources]
    spoken = " ".join(sentence.text for sentence in own if sentence.speaker == "client")
    return not broken_rules(written.text, "client", spoken, evidence.script)


def _names_the_subject(session: Session, text: str, evidence: Evidence, processor: Any) -> bool:
    """In the speakers' own words, or a few that claim nothing. What came up only once is no session's subject."""
    subject = processor.content_words(text.removeprefix(FOCUS_OPENING))
    grounds = processor.content_words(f"{evidence.script} use habits concerns problems trouble getting")
    mentions = sum(bool(subject & processor.content_words(one.text)) for one in session.dialogue.sentences)
    return text.startswith(FOCUS_OPENING) and subject <= grounds and mentions > 1


def _evidence(session: Session, written: Written, processor: Any) -> Evidence:
    dialogue, shown = session.dialogue, written.prompt.sentences
    words = processor.content_words(written.text.removeprefix(FOCUS_OPENING))
    if written.prompt.task != "statement":
        # These were written from many sentences, so they are aligned to the few whose words they use.
        candidates = [*shown, *range(len(dialogue.sentences))] if written.prompt.task == "focus" else shown
        sources = _sources(session, words, candidates, processor) or list(shown[:1])
        return Evidence(sources[0], tuple(sources), processor.script(dialogue, sorted(sources)))

    *context, pick = shown
    spoken = processor.content_words(dialogue.sentences[pick].text)
    sources = [pick, *_sources(session, words - spoken, context[::-1], processor)]
    if context and (len(spoken) <= SHORT_ANSWER_WORDS or "?" in dialogue.sentences[context[-1]].text):
        sources.append(context[-1])
    return Evidence(pick, tuple(sources), processor.evidence_script(dialogue, pick, sources))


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
