"""Minimal edits that make a true statement false."""

import random
import re

SWAPS = [
    ("two", "three", "four", "five", "six", "seven", "ten"),
    ("day", "week", "month", "year"),
    ("days", "weeks", "months", "years"),
    ("mother", "father", "sister", "brother", "wife", "husband", "son", "daughter", "boss"),
    ("morning", "night"),
    ("more", "less"),
    ("better", "worse"),
    ("before", "after"),
    ("started", "stopped"),
]
REWRITES = [
    (r"^Client reports not ", "Client reports "),
    (r"^Client reports (?=\w+ing )", "Client denies "),
    (r"^Client denies ", "Client reports "),
    (r"^Client does not want ", "Client wants "),
    (r"^Client wants ", "Client does not want "),
    (r"^Client (?:might|wants to|would like to|hopes to) ", "Client agreed to "),
    (r"^Therapist (?:suggested|recommended) (?=\w+ing )", "Client plans on "),
    (r"^Therapist (?:explained|stated) that ", "Client reports that "),
    (r"^Therapist asked whether ", "Therapist explained that "),
    (r"^Client reports the client's \w+ (?=is|was|has|had)", "Client reports the client "),
]


def falsified(statement: str, generator: random.Random) -> str | None:
    """`statement` with one number, unit, person, negation or commitment changed; None if it has none."""
    edits = [re.sub(pattern, replacement, statement, count=1) for pattern, replacement in REWRITES]
    edits.append(re.sub(r"\b\d+\b", lambda number: str(int(number[0]) + generator.randint(1, 9)), statement, count=1))
    for words in SWAPS:
        if found := re.search(rf"\b(?:{'|'.join(words)})\b", statement):
            other = generator.choice([word for word in words if word != found[0]])
            edits.append(statement[: found.start()] + other + statement[found.end() :])
    edits = [edit for edit in edits if edit != statement]
    return generator.choice(edits) if edits else None
