"""From all the attempts for a session to the statements of its note, and those left out."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from .note_parts import Checked, Session, Statement
from .phrasing import as_summary
from .selection import budget, keep_statements, quotable
from .statements import Composer

SUMMARY_SHARE = 0.6  # of a note's statements: a summary's sentences are longer


@dataclass(frozen=True, repr=False)
class Content:
    findings: dict[int, Statement]  # by the spoken sentence that the screen flagged
    statements: list[Statement]
    dropped: list[tuple[Statement, str]]  # with the reason
    warnings: list[str]


def assemble(session: Session, attempts: Sequence[Checked], processor: Any, threshold: float, summary: bool) -> Content:
    composer = Composer(session, processor, threshold)
    best: dict[int, Checked] = {}
    broad = []  # the focus, or the sentences of a summary
    for one in attempts:
        if one.written.prompt.task != "statement":
            broad.append(one)
        elif one.pick not in best or one.support > best[one.pick].support:
            best[one.pick] = one

    flags = defaultdict(list)
    for mention in session.risks:
        flags[mention.sentence].append(mention)
    findings = {pick: composer.finding(best.pop(pick), own) for pick, own in flags.items()}

    candidates = [composer.statement(one) for one in broad if one.support >= threshold]
    unsupported: list[Statement] = []
    for one in best.values():
        statement = composer.statement(one)
        stays = not statement.verbatim or one.pick in composer.sure or quotable(session, one, processor)
        (candidates if stays else unsupported).append(statement)
    kept, dropped = keep_statements(candidates, round(budget(session) * (SUMMARY_SHARE if summary else 1)))

    warnings = []
    if any(one.written.prompt.task == "summary" and not one.written.finished for one in broad):
        warnings.append("The writer reached its length limit, so part of the summary is missing.")
    if not (kept or findings):
        warnings.append("Nothing that passed the checks was found to chart in this transcript.")
    if summary:
        kept = [replace(statement, text=as_summary(statement.text)) for statement in kept]
        findings = {pick: replace(finding, text=as_summary(finding.text)) for pick, finding in findings.items()}
    return Content(findings, kept, [(statement, "unsupported") for statement in unsupported] + dropped, warnings)
