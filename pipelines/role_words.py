"""The role that a label states."""

import re

from .speaker_names import name_words, speaker_key

# A turn's "speaker" is one of two sides; its "role" tells the people on a side apart.
THERAPIST, CLIENT = "therapist", "client"
THERAPIST_ROLE, CLIENT_ROLE = "Therapist", "Client"
FROM_LABEL, FROM_USER, INFERRED = SOURCES = ("label", "user", "inferred")

THERAPIST_WORDS = ("therapist", "co therapist", "psychotherapist", "counselor", "counsellor")
COMPANIONS = {
    **dict.fromkeys(("mother", "mom", "mum"), "Mother"),
    **dict.fromkeys(("father", "dad"), "Father"),
    **dict.fromkeys(("stepmother", "stepmom", "stepmum", "step mother", "step mom"), "Stepmother"),
    **dict.fromkeys(("stepfather", "stepdad", "step father", "step dad"), "Stepfather"),
    **dict.fromkeys(("grandmother", "grandma"), "Grandmother"),
    **dict.fromkeys(("grandfather", "grandpa"), "Grandfather"),
    **dict.fromkeys(("teen", "teenager", "adolescent"), "Teen"),
    **dict.fromkeys(("family", "family member", "guest family", "relative"), "Relative"),
    **{word: word.capitalize() for word in ("partner", "wife", "husband", "spouse", "girlfriend", "boyfriend")},
    **{word: word.capitalize() for word in ("parent", "son", "daughter", "child", "sister", "brother", "sibling")},
    **{word: word.capitalize() for word in ("aunt", "uncle", "guardian", "caregiver", "carer", "friend")},
    "interpreter": "Interpreter",
}
ROLE_WORDS = {
    **dict.fromkeys((*THERAPIST_WORDS, "psychologist", "psychiatrist", "clinician", "doctor"), THERAPIST_ROLE),
    **dict.fromkeys(("physician", "provider", "practitioner", "social worker", "coach"), THERAPIST_ROLE),
    **dict.fromkeys(("interviewer", "assistant", "supporter"), THERAPIST_ROLE),
    **dict.fromkeys(("client", "patient", "participant", "interviewee", "user", "seeker"), CLIENT_ROLE),
    **COMPANIONS,
}
# Only as a whole label: in "Smith, T" the letter is an initial.
ABBREVIATIONS = {
    **dict.fromkeys(("t", "th", "dr"), THERAPIST_ROLE),
    **dict.fromkeys(("c", "cl", "p", "pt"), CLIENT_ROLE),
}

_PART_BREAK = re.compile(r"[()\[\],|/]| [-–—] ")
_NUMBERED = re.compile(r"(?:the )?(.*?)(?: (\d{1,3}|[a-d]))?")
_TITLES = ("therapist", "counselor", "counsellor", "client", "patient")


def side_of(role: str) -> str:
    return THERAPIST if role == THERAPIST_ROLE else CLIENT


def named_role(label: str) -> str | None:
    """The role in "T", "Client 1", "Therapist Maren", "Maren (therapist)" or "Client's mother"."""
    if role := ABBREVIATIONS.get(speaker_key(label)):
        return role
    roles = {_role_of_part(name_words(part)) for part in _PART_BREAK.split(label)} - {None}
    if len(roles) > 1 and THERAPIST_ROLE not in roles:
        roles.discard(CLIENT_ROLE)  # "Client (mother)"
    return roles.pop() if len(roles) == 1 else None


def role_number(label: str) -> str | None:
    """The "2" of "Client 2", or the "B" of "Partner B"."""
    words, number = _split_number(name_words(label))
    return number.upper() if number and words in ROLE_WORDS else None


def _split_number(words: list[str]) -> tuple[str, str | None]:
    match = _NUMBERED.fullmatch(" ".join(words))
    return (match[1], match[2]) if match else ("", None)


def _role_of_part(words: list[str]) -> str | None:
    if role := ROLE_WORDS.get(_split_number(words)[0]):
        return role
    if len(words) < 2:
        return None
    # A bare last word is not enough: Son and Child are surnames.
    if words[-1] in COMPANIONS and (words[-2] == "s" or words[0].removesuffix("s") in ("client", "patient")):
        return COMPANIONS[words[-1]]
    if words[0] in COMPANIONS and words[1] == "of":
        return COMPANIONS[words[0]]
    return ROLE_WORDS[words[0]] if words[0] in _TITLES and words[1] != "s" else None
