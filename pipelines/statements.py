"""Turning checked sentences into statements with evidence, and quoting the speaker where they failed."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from .checking import SHORT_ANSWER_WORDS
from .names import names_in, without_names
from .note_parts import Checked, Session, Statement
from .phrasing import as_focus, with_pronouns, with_role
from .rules import DENIAL, NEGATION, numbers
from .selection import SURE, kind_of, required_sentences, symptom_sentences

MAX_RESTATED_RISK_WORDS = 25
SYMPTOM_IMPORTANCE = 0.85
MIN_KEY = 0.1
QUESTIONNAIRE = re.compile(r"\b(?:PHQ|GAD|PCL|AUDIT|DAST|BDI|BAI|EPDS)\b(?:[- ](?:[2579]|10|two|five|seven|nine)\b)?")
# Leave to go on talking is no plan, and is hardly worth charting.
COURTESY = re.compile(
    r"(?:Client agreed|Therapist asked (?:permission|(?:whether|if) (?:it is okay|the client would be open))) to "
    r"(?:review|look|explor|go over|listen|hear|discuss|talk(?:ing)? about)"
    r"(?!.*\b(?:next|tomorrow|with|at home|before)\b)"
)


def _gives_a_score(text: str) -> bool:
    """A questionnaire's score, as someone said it, is what the next session is compared with."""
    without_name, names = QUESTIONNAIRE.subn("", text)
    return bool(names and numbers(without_name))


class Composer:
    """The statements of one session."""

    def __init__(self, session: Session, processor: Any, threshold: float) -> None:
        self.session, self.processor, self.threshold = session, processor, threshold
        self.symptoms, self.sure = symptom_sentences(session), required_sentences(session, SURE)
        # A duty that the screen is unsure of takes a place only if the picker sees something in it too.
        notable = {index for index in required_sentences(session) if session.tags.key[index] >= MIN_KEY}
        self.required = notable | self.sure

    @cached_property
    def names(self) -> Any:
        return names_in(self.session.dialogue.turns)

    def statement(self, checked: Checked) -> Statement:
        """The sentence as written if it passed, else the speaker's own words."""
        session, pick, task = self.session, checked.pick, checked.written.prompt.task
        passed = checked.support >= self.threshold and bool(checked.written.text)
        role = session.dialogue.client_role(pick)
        text, sources = (self._restated(checked), checked.sources) if passed else self._quote(pick)
        kind, importance = kind_of(session, pick, checked.kinds), (checked.importance + session.tags.key[pick]) / 2
        if task == "focus":
            kind, importance = "problem", 1
        elif pick in self.symptoms:
            importance = max(importance, SYMPTOM_IMPORTANCE)
        elif COURTESY.match(checked.written.text):
            kind, importance = kind.replace("plan", "response"), importance / 10
        return Statement(
            text=text,
            kind=kind,
            evidence=session.turns_of(sources),
            position={"focus": -1, "summary": checked.written.prompt.sentences[0]}.get(task, pick),
            priority=math.log(importance + 1e-6) + 2 * math.log(max(checked.support, self.threshold, 1e-6)),
            words=self.processor.content_words(text),
            role=role,
            support=checked.support,
            verbatim=not passed,
            required=task == "statement" and (pick in self.required or passed and _gives_a_score(text)),
        )

    def finding(self, checked: Checked, flags: Sequence[Any]) -> Statement:
        """A risk: the checked sentence with the words that it rests on, else question and answer."""
        text, pick = checked.written.text, checked.pick
        statuses = {flag.status for flag in flags}
        says_no = NEGATION.search(text) or DENIAL.search(text)
        at_odds = DENIAL.search(text) if "present" in statuses else "denied" in statuses and not says_no
        # A denial beside a disclosure of the same risk is easily restated too widely, and a long sentence misread.
        disclosed = {mention.topic for mention in self.session.risks if mention.status == "present"}
        delicate = any(flag.status == "denied" and flag.topic in disclosed for flag in flags)
        if at_odds or delicate or len(self.spoken(pick).split()) > MAX_RESTATED_RISK_WORDS:
            checked = replace(checked, support=-1)
        statement = replace(self.statement(checked), kind="risk")
        if statement.verbatim:
            return statement
        return replace(statement, text=f'{statement.text.rstrip(".")}: "{self.spoken(pick)}"')

    def spoken(self, sentence: int) -> str:
        text = self.session.dialogue.sentences[sentence].text
        return without_names(self.processor.fluent(text) or text, self.names)

    def _restated(self, checked: Checked) -> str:
        text, task = checked.written.text, checked.written.prompt.task
        text = without_names(as_focus(text) if task == "focus" else with_pronouns(text), self.names)
        return with_role(text, self.session.dialogue.client_role(checked.pick)) if task == "statement" else text

    def _quote(self, pick: int) -> tuple[str, Sequence[int]]:
        dialogue = self.session.dialogue
        speaker, question = dialogue.role(dialogue.sentences[pick].turn), self._question(pick)
        if question is None:
            return f'{speaker} said: "{self.spoken(pick)}"', [pick]
        asker = dialogue.role(dialogue.sentences[question].turn)
        return f'{asker}: "{self.spoken(question)}" {speaker}: "{self.spoken(pick)}"', [question, pick]

    def _question(self, pick: int) -> int | None:
        """The other speaker's sentence that the pick answers, if the pick needs it to make sense."""
        sentences, role = self.session.dialogue.sentences, self.session.dialogue.role
        own = sentences[pick]
        before = [i for i in range(pick - 1, max(-1, pick - 4), -1) if role(sentences[i].turn) != role(own.turn)]
        asked = next((i for i in before if "?" in sentences[i].text), None)
        if len(self.processor.content_words(own.text)) <= SHORT_ANSWER_WORDS and before:
            return before[0] if asked is None else asked
        return asked if asked == pick - 1 else None
