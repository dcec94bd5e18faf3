"""Faults that a rule finds more surely than the verifier does."""

import re
from collections.abc import Callable
from typing import NamedTuple

NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()  # noqa: SIM905
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
NUMBERS = {word: value for value, word in enumerate(NUMBER_WORDS)} | {word: 20 + 10 * n for n, word in enumerate(TENS)}
NUMBERS |= {"once": 1, "twice": 2, "hundred": 100, "thousand": 1000}
UNITS = re.compile(r"\b(minute|hour|day|week|month|year|milligram|mg|pound|kilo|ounce|pack|bottle|glass)(?:e?s|ly)?\b")
PEOPLE = {
    "mother": "mother mom mum mama momma mommy mummy mam",
    "father": "father dad daddy papa",
    **{word: word for word in ("wife", "husband", "boyfriend", "girlfriend", "sister", "brother", "daughter", "son")},
}
NEGATION = re.compile(
    r"n't\b|\b(?:no|not|never|none|nothing|nobody|neither|nope|nah|cannot|h?uh-uh|negative|mm-mm|dont|cant)\b"
)
DENIAL = re.compile(r"\bden(?:y|ies|ied|ying)\b")
COMMITMENT = re.compile(r"^(?:client|the patient) (?:agree[ds]|plans|will|committed|decided)\b")
DOUBT = re.compile(r"\b(?:maybe|might|perhaps|wish|not sure|don't know)\b")
NOT_THE_THERAPISTS = re.compile(r"client |therapist (?:wants|is thinking|thinks|feels|enjoyed|looks forward)\b")
DANGLING = re.compile(
    r"^\w+ \w+ (?:that )?it (?:keeps|makes|made|helps|has been|is probably)\b"
    r"|\b(?:do|doing|did|done|try|trying|about|with|of|on|for) (?:it|this|that|these|those)[.,]"
)
SPOKEN_PRONOUN = re.compile(r"\b(?:you|your|i|my|me|we|our)\b(?!\.\w)")
THIRD_PERSON = re.compile(r"\b(?:he|she|him|his|her|herself|himself)\b")
OTHER_PEOPLE = re.compile(
    r"\b(?:partner|friend|\w*mate|doctor|boss|child|baby|ex|grand\w+|aunt|uncle|man|woman|teacher)\b"
)
STUTTER = re.compile(r"\b(\w+(?: \w+){0,3}) \1\b|\w- |\b(\w{1,4})-\2\w+")


class Claim(NamedTuple):
    """All in lower case."""

    text: str
    speaker: str  # of the sentence that it restates
    spoken: str  # that sentence
    evidence: str  # that sentence, after those before it


def numbers(text: str) -> set[float]:
    """Every number, in digits or in words. "One" is left out, since it is as often a pronoun."""
    text = re.sub(rf"\b({'|'.join(TENS)})[ -]({'|'.join(NUMBER_WORDS[1:10])})\b", _sum, text.replace(",0", "0"))
    found = re.findall(r"\d+(?:\.\d+)?|[a-z]+", text)
    return {
        NUMBERS[word] if word in NUMBERS else float(word) for word in found if word in NUMBERS or word[0].isdigit()
    } - {1}


def _sum(words: re.Match[str]) -> str:
    return str(NUMBERS[words[1]] + NUMBERS[words[2]])


def _units(text: str) -> set[str]:
    text = re.sub(r"\b(?:daily|today|nights?)\b", "day", text).replace("milligram", "mg").replace("weekend", "week")
    return set(UNITS.findall(text))


def _people(text: str) -> set[str]:
    words = set(re.findall(r"[a-z]+", text))
    return {person for person, names in PEOPLE.items() if words & {f"{n}{s}" for n in names.split() for s in ("", "s")}}


def _wrong_number(claim: Claim) -> bool:
    return bool(numbers(claim.text.replace("out of 10", "").replace("out of ten", "")) - numbers(claim.evidence))


def _wrong_speaker(claim: Claim) -> bool:
    """What the therapist says of the client is not the client's report, nor the therapist's own wish or thought."""
    return claim.speaker == "therapist" and bool(NOT_THE_THERAPISTS.match(claim.text))


def _false_denial(claim: Claim) -> bool:
    """The "not" of "I'm not sure" denies nothing."""
    said_no = claim.speaker == "client" and NEGATION.search(DOUBT.sub("", claim.spoken))
    return bool(DENIAL.search(claim.text)) and not said_no


def _false_plan(claim: Claim) -> bool:
    return bool(COMMITMENT.match(claim.text) and DOUBT.search(claim.spoken) and not DOUBT.search(claim.text))


def _loose_pronoun(claim: Claim) -> bool:
    """A "she" with nobody before it either dangles or guesses the client's gender."""
    pronoun = THIRD_PERSON.search(claim.text)
    before = claim.text[: pronoun.start()] if pronoun else ""
    return bool(pronoun and not (_people(before) or OTHER_PEOPLE.search(before)) or SPOKEN_PRONOUN.search(claim.text))


RULES: dict[str, Callable[[Claim], object]] = {
    "number": _wrong_number,
    "unit": lambda claim: _units(claim.text) - _units(claim.evidence),
    "person": lambda claim: _people(claim.text) - _people(claim.evidence),
    "speaker": _wrong_speaker,
    "denial": _false_denial,
    "plan": _false_plan,
    "dangling": lambda claim: DANGLING.search(claim.text),
    "pronoun": _loose_pronoun,
    "stutter": lambda claim: STUTTER.search(claim.text),
}


def broken_rules(text: str, speaker: str, spoken: str, evidence: str) -> list[str]:
    claim = Claim(text.lower(), speaker, spoken.lower(), evidence.lower())
    return [name for name, is_broken in RULES.items() if is_broken(claim)]
