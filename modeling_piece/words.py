"""Comparing texts by the words that carry their meaning."""

import re

FUNCTION_WORDS = frozenset(
    """a about after again all also am an and any are as at be because been being but by can client could d did do does
    doing for from get go going gonna got had has have having he her here him his hmm how i if in into is it its just
    kind know like ll m me mean mm my of oh okay on or our out patient re really reported reports right s said say she
    so some states t that the their them then there therapist these they thing things think this those to uh um up us
    ve very was we well were what when where which while who will with would yeah yes you your""".split()  # noqa: SIM905
)
SUFFIX = re.compile(r"(?<=\w{3})(?:ing|ed|es|ly|s|e)$")
DOUBLED = re.compile(r"([a-z])\1$")
STEM_LETTERS = 6


def content_words(text: str) -> frozenset[str]:
    """Roughly stemmed, so that "drinks" meets "drinking", and "quit" "quitting"."""
    words = re.findall(r"[^\W_]+", text.lower())
    stems = (DOUBLED.sub(r"\1", SUFFIX.sub("", word)) for word in words if word not in FUNCTION_WORDS)
    return frozenset(stem[:STEM_LETTERS] for stem in stems)
