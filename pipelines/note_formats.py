"""Arranging statements into a note, and the note into its JSON-ready record."""

from collections.abc import Sequence
from typing import Any

from .note_parts import Session, Statement

FORMAT_VERSION = 1
SUMMARY = "summary"
# Each heading with the kinds that it takes. Those of one tuple stay in the order spoken.
SECTIONS: dict[str, dict[str, list[tuple[str, ...]]]] = {
    "soap": {
        "Subjective": [("problem",), ("risk",), ("symptom", "history", "goal")],
        "Objective": [("measure", "intervention")],
        "Assessment": [("response",)],
        "Plan": [("plan",)],
    },
}
FORMATS = (*SECTIONS, SUMMARY)

NOTICE = "Draft: check every sentence against the transcript. This session has not been screened for risk."
BLANK = "[For the clinician to complete]"


def arrange(statements: Sequence[Statement], note_format: str) -> dict[str, list[Statement]]:
    if note_format == SUMMARY:
        return {"Summary": list(statements)}
    return {
        heading: [statement for kinds in groups for statement in statements if statement.kind in kinds]
        for heading, groups in SECTIONS[note_format].items()
    }


def note_record(
    session: Session, statements: Sequence[Statement], note_format: str, model: str, warnings: Sequence[str]
) -> dict[str, Any]:
    sections = arrange(statements, note_format)
    texts = {heading: " ".join(statement.text for statement in section) for heading, section in sections.items()}
    if note_format == SUMMARY:
        text = texts["Summary"] or BLANK
    else:
        text = "\n\n".join([NOTICE, *(f"{heading}\n{body or BLANK}" for heading, body in texts.items())])
    return {
        "summary_text": text,
        "statements": [
            {
                "text": s.text,
                "kind": s.kind,
                "section": heading.lower(),
                "evidence": list(s.evidence),
                "verbatim": s.verbatim,
            }
            for heading, section in sections.items()
            for s in section
        ],
        "sections": {heading.lower(): body for heading, body in texts.items()},
        "turns": [
            turn | {"component": component, "kept": kept}
            for turn, component, kept in zip(
                session.dialogue.turns, session.tags.components, session.tags.kept, strict=True
            )
        ],
        "warnings": list(warnings),
        "format": note_format,
        "format_version": FORMAT_VERSION,
        "model": model,
    }
