"""Rules that make checked sentences read as prose. None may change what a sentence claims."""

import re

FOCUS_OPENING = "Client attended to discuss"
SUBJECT_AND_VERB = re.compile(r"Client \w+")
MAYBE_OTHERS = re.compile(
    r"\b(?:(?!is\b|was\b|has\b|this\b)\w{2,}s|and|they|them|their|people|children|family|therapist|\w+one|\w+body)\b"
)
PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do"} | {
    f"{verb}s": verb for verb in ("need", "want", "feel", "think", "know", "like", "get", "drink", "smoke")
}
OWN_CLAUSE = re.compile(
    rf"^(Client \w+ (?:that )?)the client ({'|'.join(PLURAL_VERBS)}|can|cannot|could|would|should|might|will|did|had)\b"
)
REPORTED_DOING = re.compile(r"Client reports (\w{2,}ing\b[^,;:]*)\.")
NOT_JOINABLE = re.compile(
    r"\b(?:and|or|but|not|no|never|unable|without|if|when|because|since|after|before|while|that)\b"
)
MAX_JOINED_WORDS = 28


def with_pronouns(text: str) -> str:
    """Says "they" or "their" for the client's first mention, unless a word before it could mean other people."""
    if clause := OWN_CLAUSE.match(text):
        return f"{clause[1]}they {PLURAL_VERBS.get(clause[2], clause[2])}{text[clause.end() :]}"
    opening = SUBJECT_AND_VERB.match(text)
    if not opening:
        return text
    others = MAYBE_OTHERS.search(text, opening.end())
    end = others.start() if others else len(text)
    head, possessive, rest = text[:end].partition("the client's")
    return f"{head}their{rest}{text[end:]}" if possessive else text


def as_focus(text: str) -> str:
    """A transcript shows what a session was about more surely than why the client came."""
    return "The session focused on" + text.removeprefix(FOCUS_OPENING)


def with_role(text: str, role: str) -> str:
    """The writer calls whoever a sentence is about the client. In a couple or a family, their role replaces that."""
    if role == "Client":
        return text
    within = role if role[-1].isdigit() else f"the {role.lower()}"
    return re.sub(r"^Client\b|\bthe client\b", lambda found: role if found[0] == "Client" else within, text)


def as_summary(text: str) -> str:
    """In the words of the papers' summaries."""
    text = re.sub(r"^Therapist\b", "The therapist", re.sub(r"^Client\b(?! \d)", "The patient", text))
    head, quote, spoken = text.partition('"')
    return re.sub(r"(?<=\b[Tt]he )client\b", "patient", head) + quote + spoken


def joined(first: str, second: str) -> str | None:
    """Two reports as one sentence, where no word of the first could be read as governing the second."""
    one, two = REPORTED_DOING.fullmatch(first), REPORTED_DOING.fullmatch(second)
    if not (one and two) or NOT_JOINABLE.search(one[1]) or len(f"{first} {two[1]}".split()) > MAX_JOINED_WORDS:
        return None
    return f"Client reports {one[1]}, and {two[1]}."
