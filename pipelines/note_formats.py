"""The headings of each note format, and a user's own."""

import tomllib
from collections import Counter
from pathlib import Path

SUMMARY = "summary"
RISK = "Risk"  # heads every format
KINDS = ("problem", "symptom", "history", "goal", "measure", "intervention", "response", "plan")
Template = dict[str, list[str]]

TEMPLATES: dict[str, Template] = {
    "soap": {
        "Subjective": ["problem", "symptom", "history", "goal"],
        "Objective": ["measure", "intervention"],
        "Assessment": ["response"],
        "Plan": ["plan"],
    },
    "dap": {
        "Data": ["problem", "symptom", "history", "goal", "measure", "intervention"],
        "Assessment": ["response"],
        "Plan": ["plan"],
    },
    "birp": {
        "Behavior": ["problem", "symptom", "history", "goal", "measure"],
        "Intervention": ["intervention"],
        "Response": ["response"],
        "Plan": ["plan"],
    },
    "girp": {
        "Goal": ["problem", "goal", "symptom", "history"],
        "Intervention": ["intervention"],
        "Response": ["measure", "response"],
        "Plan": ["plan"],
    },
    SUMMARY: {"Summary": list(KINDS)},
}
FORMATS = tuple(TEMPLATES)


def template_of(note_format: str | Path) -> Template:
    """A named format's template, or the one in a TOML file of `Heading = ["kind", ...]` lines."""
    if not isinstance(note_format, Path):
        if note_format not in TEMPLATES:
            raise ValueError(f"`format` must be the Path of a template, or one of: {', '.join(FORMATS)}.")
        return TEMPLATES[note_format]
    try:
        return _validated(tomllib.loads(note_format.read_text(encoding="utf-8-sig")))
    except ValueError as error:
        raise ValueError(f"{note_format}: {error}") from None


def _validated(headings: dict[str, object]) -> Template:
    template = {}
    for heading, kinds in headings.items():
        if not isinstance(kinds, list) or any(kind not in (*KINDS, "risk") for kind in kinds):
            raise ValueError(f'"{heading}" must be a list of kinds from: {", ".join(KINDS)}.')
        if "risk" not in kinds and heading.lower() != RISK.lower():
            template[heading] = kinds
        elif others := [kind for kind in kinds if kind != "risk"]:
            template[heading] = others
    places = Counter(kind for kinds in template.values() for kind in kinds)
    if wrong := [kind for kind in KINDS if places[kind] != 1]:
        raise ValueError(
            f"each kind needs exactly one heading, so that nothing is lost or repeated: {', '.join(wrong)}."
        )
    if len({heading.lower() for heading in (RISK, *template)}) <= len(template):
        raise ValueError(f'headings must differ from each other and from "{RISK}", which is always first.')
    return template
