"""Arranging a note's content under its headings, as text and as the JSON-ready record."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from .assembling import Content
from .note_formats import RISK, SUMMARY, Template
from .note_parts import RISKS, Session, Statement
from .phrasing import joined

FORMAT_VERSION = 1
NOTICE = "Draft: check every sentence against the transcript before signing."
BLANK = "[For the clinician to complete]"
NO_RISK = "No statement of risk was detected in the transcript. This is not a risk assessment."
SOME_RISK = "Statements detected in the transcript. This is not a risk assessment."
# A denial is of what its sentence names, never of the whole type.
STATUSES = {"present": "present", "past": "past", "third_party": "someone else's", "denied": "specific denial"}
FIELDS_ABOVE = ("date", "times", "modality")
FIELDS_BELOW = ("diagnosis", "mental_status", "risk_judgment", "signature")
SYMPTOMS = (
    "loss of interest",
    "low mood",
    "sleep",
    "energy",
    "appetite",
    "worthlessness or guilt",
    "concentration",
    "slowed or restless",
    "thoughts of death or self-harm",
)
JOIN_SUPPORT = 0.9


def clinician_fields(given: Mapping[str, str]) -> dict[str, str]:
    """What no transcript can show: blank unless the caller supplies it."""
    names = FIELDS_ABOVE + FIELDS_BELOW
    if given.keys() - set(names):
        raise ValueError(f"`fields` takes: {', '.join(names)}.")
    return {name: str(given.get(name) or "") for name in names}


def note_record(
    session: Session, content: Content, note_format: str, template: Template, fields: dict[str, str], model: str
) -> dict[str, Any]:
    risks = sorted(session.risks, key=lambda m: (list(STATUSES).index(m.status), list(RISKS).index(m.topic)))
    findings, groups = _findings(risks, content)
    sections = {heading: _section(content.statements, kinds, note_format) for heading, kinds in template.items()}
    texts = {RISK: "\n".join(f"{label}: {_prose(group)}" for label, group in groups.items())}
    texts |= {heading: _prose(section) for heading, section in sections.items()}
    notice, risk_notice = _notice(session.dialogue.turns), SOME_RISK if risks else NO_RISK
    if note_format == SUMMARY:
        text = _prose([*findings, *sections["Summary"]]) or BLANK
    else:
        body = texts | {RISK: f"{risk_notice}\n{texts[RISK]}".strip()}
        blocks = [f"{heading}\n{text or BLANK}" for heading, text in body.items()]
        text = "\n\n".join([notice, _lines(fields, FIELDS_ABOVE), *blocks, _lines(fields, FIELDS_BELOW)])

    heading_of = {kind: heading for heading, kinds in template.items() for kind in kinds}
    places = {finding.text: index for index, finding in enumerate(findings)}
    tags = session.tags
    return {
        "summary_text": text,
        "statements": [_entry(s, heading) for heading, own in ({RISK: findings} | sections).items() for s in own],
        "risk": [
            _mention(session, m) | {"type": m.topic, "statement": places[content.findings[m.sentence].text]}
            for m in risks
        ],
        "phq9": _phq9(session),
        "dropped": [_entry(s, heading_of[s.kind]) | {"reason": reason} for s, reason in content.dropped],
        "headings": {heading.lower(): heading for heading in texts},
        "sections": {heading.lower(): body for heading, body in texts.items()},
        "fields": dict(fields),
        "notice": notice,
        "risk_notice": risk_notice,
        "turns": [
            turn | {"component": component, "kept": kept}
            for turn, component, kept in zip(session.dialogue.turns, tags.components, tags.kept, strict=True)
        ],
        "warnings": content.warnings,
        "format": note_format,
        "format_version": FORMAT_VERSION,
        "model": model,
    }


def _findings(risks: Sequence[Any], content: Content) -> tuple[list[Statement], dict[str, list[Statement]]]:
    """Each distinct finding once, in the order printed, and under the label of its types and gravest status."""
    flags: dict[str, list[Any]] = {}
    for mention in risks:
        flags.setdefault(content.findings[mention.sentence].text, []).append(mention)
    groups: dict[str, list[Statement]] = {}
    for own in flags.values():
        types = " and ".join(dict.fromkeys(RISKS[m.topic].lower() for m in own if m.status == own[0].status))
        evidence = tuple(sorted({turn for m in own for turn in content.findings[m.sentence].evidence}))
        finding = replace(content.findings[own[0].sentence], evidence=evidence)
        groups.setdefault(f"{types.capitalize()}, {STATUSES[own[0].status]}", []).append(finding)
    return [finding for group in groups.values() for finding in group], groups


def _section(statements: Sequence[Statement], kinds: Sequence[str], note_format: str) -> list[Statement]:
    """The reason for the visit first, then the order spoken, with sure neighbours joined."""
    own = [statement for statement in statements if statement.kind in kinds]
    if note_format == SUMMARY:
        return own
    section: list[Statement] = []
    for statement in sorted(own, key=lambda one: one.kind != "problem"):
        last = section[-1] if section else None
        sure = last and min(last.support, statement.support) >= JOIN_SUPPORT and last.kind == statement.kind
        if last and sure and (text := joined(last.text, statement.text)):
            section[-1] = replace(last, text=text, evidence=tuple(sorted({*last.evidence, *statement.evidence})))
        else:
            section.append(statement)
    return section


def _notice(turns: Sequence[Mapping[str, Any]]) -> str:
    """Says whom the role head chose, by place, as a label can be a personal name."""
    first = next((index for index, turn in enumerate(turns) if turn["speaker"] == "therapist"), None)
    if first is None or turns[first].get("role_source") != "inferred":
        return NOTICE
    return f"{NOTICE} The therapist was inferred from what was said: the speaker of turn {first + 1}."


def _prose(statements: Sequence[Statement]) -> str:
    return " ".join(statement.text for statement in statements)


def _lines(fields: Mapping[str, str], names: Sequence[str]) -> str:
    return "\n".join(f"{name.replace('_', ' ').capitalize()}: {fields[name] or '____'}" for name in names)


def _entry(statement: Statement, heading: str) -> dict[str, Any]:
    return {
        "text": statement.text,
        "kind": statement.kind,
        "section": heading.lower(),
        "evidence": list(statement.evidence),
        "verbatim": statement.verbatim,
        "role": statement.role,
    }


def _mention(session: Session, mention: Any) -> dict[str, Any]:
    """The quote is exactly as in its turn. Of a sentence that runs across turns, it is the longest part."""
    turn, start, end = max(session.dialogue.sentences[mention.sentence].spans, key=lambda span: span.end - span.start)
    quote = session.dialogue.turns[turn]["text"][start:end]
    return {"turn": turn, "status": mention.status, "quote": quote, "role": session.dialogue.role(turn)}


def _phq9(session: Session) -> list[dict[str, Any]]:
    """One entry for each turn, item and status."""
    entries = {}
    for mention in sorted(session.mentions, key=lambda mention: mention.probability):
        if mention.topic.startswith("phq9_") and mention.status != "third_party":
            item, entry = int(mention.topic.removeprefix("phq9_")), _mention(session, mention)
            entries[entry["turn"], item, mention.status] = entry | {"item": item, "symptom": SYMPTOMS[item - 1]}
    return [entries[key] for key in sorted(entries)]
