"""The shape and spelling of a speaker's label."""

import re
import unicodedata

from .cues import collapse, is_capitalized

BRACKETED = re.compile(r"[(\[][^()\[\]]*+[)\]]")

_WORD = re.compile(r"[^\W\d_]+|\d+")
_CLAUSE_WORDS = re.compile(
    r"\b(?:i|me|you|he|she|it|we|they|this|that|here|there|what|is|was|are|were|said|says|like|and|but|so|because)\b",
    re.IGNORECASE,
)
_PRONOUNS = re.compile(r"\b(?:she|he|they)/\w+(?:/\w+)?", re.IGNORECASE)
# What opens a sentence or marks a sound, and is nobody's name.
_NEVER_A_NAME = re.compile(
    r"(?:honestly|basically|actually|seriously|literally|obviously|finally|anyway|also|again|plus|remember|listen|look"
    r"|first(?:ly)?|second(?:ly)?|third|example|yes|yeah|yep|no|nope|ok|okay|right|sure|well|oh|um|uh|hmm|mm.?hmm|mhm"
    r"|thanks|hello|hi|bye|good|exactly|maybe|sorry|at|about|around|until|by|laugh(?:s|ing|ter)?|sighs?|cries|crying"
    r"|coughs?|chuckles?|(?:long )?pause|silence|inaudible|unintelligible|crosstalk|music|noise|applause|blank.audio)",
    re.IGNORECASE,
)
_DATE = re.compile(
    r"\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? (?:\d\d?,? )?(?:19|20)\d\d\b"
    r"|\b\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b",
    re.IGNORECASE,
)
_MAX_LABEL_LENGTH = 80
_MAX_LABEL_WORDS = 6


def name_words(name: str) -> list[str]:
    """Words and numbers, without case or accents."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    if not letters.isascii():
        letters = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _WORD.findall(letters)


def speaker_key(label: str) -> str:
    """The form under which labels that differ in case, accents or punctuation are one speaker."""
    return " ".join(name_words(label)) or collapse(label)


def could_be_label(text: str) -> bool:
    """Whether `text` is shaped like a name or a role, and not like a clause or a date."""
    if len(text) > _MAX_LABEL_LENGTH or _NEVER_A_NAME.fullmatch(text) or _DATE.search(text):
        return False
    name = _PRONOUNS.sub("", BRACKETED.sub("", text)).partition(" | ")[0]  # "Name | Practice"
    if is_capitalized(name):
        return True
    return len(name.split()) <= _MAX_LABEL_WORDS and not _CLAUSE_WORDS.search(name)
