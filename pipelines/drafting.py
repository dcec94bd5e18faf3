"""Writing and checking in two rounds: what fails the first, and must be charted, is written again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from .checking import check_all
from .note_parts import Checked, Session, Written
from .selection import pick_sentences, required_sentences, worth_rewriting
from .writing import write_all

SECOND_REACH = 2  # the second attempt sees twice the context


@dataclass(frozen=True)
class Drafter:
    """Each method takes a batch of sessions, and returns every attempt made for each."""

    model: Any
    processor: Any
    generate_kwargs: dict[str, Any]
    progress: Callable[[int, int], None] | None = None

    def note(self, sessions: Sequence[Session]) -> list[list[Checked]]:
        config = self.model.config
        prompts = [
            [self.processor.focus_prompt(s.dialogue, s.tags, config), *self._restating(s, pick_sentences(s))]
            for s in sessions
        ]
        first = self._attempt(sessions, prompts)
        again = [
            self._restating(session, worth_rewriting(session, checked, config.support_threshold), SECOND_REACH)
            for session, checked in zip(sessions, first, strict=True)
        ]
        return self._with_second_round(sessions, first, again)

    def summary(self, sessions: Sequence[Session]) -> list[list[Checked]]:
        """Sentences that fail give way to plain restatements of their evidence, and of the best picks."""
        config = self.model.config
        first = self._attempt(sessions, [self.processor.summary_prompts(s.dialogue, s.tags, config) for s in sessions])
        again = []
        for session, checked in zip(sessions, first, strict=True):
            failed = {source for one in checked if one.support < config.support_threshold for source in one.sources[:1]}
            spares = pick_sentences(session, spare=1) if failed else required_sentences(session)
            again.append(self._restating(session, sorted(failed.union(spares))))
        return self._with_second_round(sessions, first, again)

    def _with_second_round(
        self, sessions: Sequence[Session], first: Sequence[list[Checked]], prompts: Sequence[Sequence[Any]]
    ) -> list[list[Checked]]:
        second = replace(self, progress=None)._attempt(sessions, prompts)
        return [earlier + later for earlier, later in zip(first, second, strict=True)]

    def _restating(self, session: Session, picks: Sequence[int], reach: float = 1) -> list[Any]:
        dialogue, tags, config = session.dialogue, session.tags, self.model.config
        return [self.processor.statement_prompt(dialogue, tags, pick, config, reach) for pick in picks]

    def _attempt(self, sessions: Sequence[Session], prompts: Sequence[Sequence[Any]]) -> list[list[Checked]]:
        owners = [index for index, own in enumerate(prompts) for _ in own]
        flat = [prompt for own in prompts for prompt in own]
        answers = write_all(self.model, self.processor, flat, self.generate_kwargs, self.progress)
        drafts = [
            (owner, one) for owner, answer in zip(owners, answers, strict=True) for one in self._sentences(answer)
        ]
        checked = check_all(self.model, self.processor, [(sessions[owner], one) for owner, one in drafts])
        attempts: list[list[Checked]] = [[] for _ in sessions]
        for (owner, _), one in zip(drafts, checked, strict=True):
            attempts[owner].append(one)
        return attempts

    def _sentences(self, answer: Written) -> list[Written]:
        if answer.prompt.task != "summary":
            return [answer]
        *whole, last = self.processor.written_sentences(answer.text)
        return [*(replace(answer, text=text, finished=True) for text in whole), replace(answer, text=last)]
