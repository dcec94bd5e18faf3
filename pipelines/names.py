"""Find the personal names in a transcript, and take them out of what the note says."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from .name_lists import (
    FIRST_NAMES,
    FUNCTION_WORDS,
    MONTHS,
    NOT_NAMES,
    RELATIONS,
    SPEECH_VERBS,
    THING_OPENERS,
    THING_WORDS,
    TITLES,
    WORD_NAMES,
)


def _any(words: Iterable[str]) -> str:
    return rf"\b(?i:{'|'.join(sorted(words))})\b"


_REACH = 60  # Characters of context read on each side of a word, which keeps the time linear.
_NEVER = NOT_NAMES | FUNCTION_WORDS | RELATIONS | TITLES | (MONTHS - WORD_NAMES)
_WORD = re.compile(r"(?:\b[OD]['’](?=[A-Z]))?[^\W\d_]++(?!['’]t\b)")
_OWNER = r"(?:\b(?i:my|your|his|her|our|their|the|an?)|['’]s)"
_RELATIVE = rf"{_OWNER} (?:\w+[ -]){{0,2}}{_any(RELATIONS)}"
_NAMING = ("named", "name is", "name['’]s", "call me", "friends? with", "married to", "talk(?:ed|ing)? to")
_OPENING = r"(?:^|[.?!:] +|[\"“])"
_GREETING = _any(("hi", "hello", "hey", "thanks", "thank you", "bye", "morning", "okay", "so", "well", "oh", "ah"))
_ABBREVIATION = r"\b(?i:dr|mr|mrs|ms|mx|prof|rev)\.? "

# Patterns that end in $ read what comes before a word; the others read what follows it.
_STARTS = re.compile(rf"{_OPENING}$")
_TITLE = re.compile(rf"(?:{_ABBREVIATION}|(?=[A-Z]){_any(TITLES)} )(?:[A-Z]\. )?$")
_INTRODUCED = re.compile(rf"(?:{_RELATIVE}(?:,| now,)?|{_any(_NAMING)}|{_any(RELATIONS)} called) $")
_ADDRESSED = re.compile(rf"{_GREETING},? $")
_ACTS = re.compile(rf" (?:\w+ly |just |always )?{_any(SPEECH_VERBS)}|, (?:my|our) (?:\w+ )?{_any(RELATIONS)}| and I\b")
_PLACED = re.compile(r"\b(?i:in|at|the|an?|on|near|from|to|of|takes?|taking|took|some) $")
_DATED = re.compile(r"\b(?i:in|since|until|till|by|last|next|this|of|early|late|mid|through|before|after|around)[ -]$")
_THING_BEFORE = re.compile(rf"(?=[A-Z]){_any(THING_OPENERS)}\.? $")
_THING_AFTER = re.compile(
    rf"(?:['’]s)?(?: [A-Z]\w+){{0,2}} (?=[A-Z]){_any(THING_WORDS)}"
    r"|(?:['’]s)? (?:disease|syndrome|wort|inventory|scale|method)\b| period\b"
)
_AS_VERB = re.compile(r" (?:I|you|we|they|he|she|it|that|this|the|an?|my|your|me|be|not|so|to|for|of)\b")
_APPOSITION = re.compile(rf"{_RELATIVE}(,?) $")
_TWO_PEOPLE = re.compile(r"\b(?:told|tells?|telling|gave|gives?|showed|promised|reminded|thinks?|calls?|called) $")
_DESCRIBED = re.compile(rf", ((?:my|our|their|his|her) (?:\w+ )?{_any(RELATIONS)})(?:,(?! and| or)|(?=[.?!]|$))")
_NEW_CLAUSE = re.compile(r", (?:I|you|he|she|it|we|they|that|who|but|so|because|when|all)\b")
_SPOKEN_TO = re.compile(r", (?=(?:I|you|we|what|how|why|can|could|do|did|let|please|it|that)\b)")


@dataclass(frozen=True)
class Names:
    """The words, in lower case, that name people in one transcript."""

    capitalized: frozenset[str] = frozenset()
    any_case: frozenset[str] = frozenset()


def names_in(turns: Iterable[Mapping[str, Any]]) -> Names:
    """The names that the speakers' labels and their speech give away."""
    turns = list(turns)
    labels = " ".join({turn.get("label") or "" for turn in turns})
    labelled = {word for word in _WORD.findall(labels.lower()) if len(word) > 1} - _NEVER
    words = [found for turn in turns for found in _in_context(turn["text"])]
    ordinary = {word[0] for word, _, _ in words if word[0].islower()}
    found = set(labelled)
    for word, before, after in words:
        if _is_capitalized(word[0]) and _used_as_name(word[0].lower(), before, after, ordinary):
            found.add(word[0].lower())
    for word, before, after in words:  # Surnames, so that they are known where they stand alone.
        first = before.removesuffix(" ").rpartition(" ")[2]
        follows_name = before.endswith(" ") and first.istitle() and first.lower() in FIRST_NAMES
        if follows_name and _could_be_surname(word[0]) and not _names_a_thing(before, after):
            found.add(word[0].lower())
    return Names(frozenset(found), frozenset(labelled - WORD_NAMES))


def without_names(text: str, names: Names) -> str:
    """`text` with each name dropped where that leaves the meaning whole, and otherwise replaced."""
    result, done = [], 0
    for start, end in _name_spans(text, names):
        if start >= done:
            before, done = _replaced(text[done:start], text[max(0, start - _REACH) : start], text, end)
            result.append(before)
    return "".join(result) + text[done:]


def _in_context(text: str) -> Iterator[tuple[re.Match[str], str, str]]:
    for word in _WORD.finditer(text):
        yield word, text[max(0, word.start() - _REACH) : word.start()], text[word.end() : word.end() + _REACH]


def _is_capitalized(word: str) -> bool:
    return word[0].isupper() and not word.removesuffix("s").isupper()


def _names_a_thing(before: str, after: str) -> bool:
    return bool(_THING_BEFORE.search(before) or _THING_AFTER.match(after))


def _could_be_surname(word: str) -> bool:
    return _is_capitalized(word) and word.lower() not in _NEVER and word.lower() not in THING_WORDS


def _used_as_name(key: str, before: str, after: str, ordinary: set[str]) -> bool:
    if key in _NEVER or key.removesuffix("s") in NOT_NAMES or _names_a_thing(before, after):
        return False
    if key in FIRST_NAMES or _TITLE.search(before) or _INTRODUCED.search(before):
        return True
    if _STARTS.search(before):
        if key in WORD_NAMES:
            return bool(_ACTS.match(after) or _SPOKEN_TO.match(after)) and key not in MONTHS
        return bool(_ACTS.match(after)) and key not in ordinary and not key.endswith(("ing", "ly"))
    if _ACTS.match(after) or (_ADDRESSED.search(before) and re.match(r"[.?!]|$|, (?:I|you|we|what|how)\b", after)):
        return not _PLACED.search(before) and (key not in MONTHS or bool(_ACTS.match(after)))
    if key in WORD_NAMES:
        return key not in MONTHS and not _PLACED.search(before) and not _AS_VERB.match(after)
    return after.startswith(("'s", "’s")) and key not in ordinary and not _PLACED.search(before)


def _is_name(word: str, before: str, after: str, names: Names) -> bool:
    key = word.lower()
    if word.islower() or word.isupper():
        listed = key in names.any_case or (key in FIRST_NAMES and (word.islower() or len(word) > 4))
        return listed and not _names_a_thing(before.title(), after)
    if _TITLE.search(before) and key not in _NEVER:
        return True
    if (key not in names.capitalized and key not in FIRST_NAMES) or _names_a_thing(before, after):
        return False
    if key in MONTHS and (_DATED.search(before) or after[1:2].isdigit()):
        return False
    return not (key in WORD_NAMES and _STARTS.search(before) and _AS_VERB.match(after))


def _name_spans(text: str, names: Names) -> list[tuple[int, int]]:
    """Where the names are; the words of a full name make one span."""
    spans: list[tuple[int, int]] = []
    for word, before, after in _in_context(text):
        named = _is_name(word[0], before, after, names)
        joined = spans and word.start() - spans[-1][1] == 1 and before[-1] in " -"
        if joined and (named or _could_be_surname(word[0])):
            spans[-1] = (spans[-1][0], word.end())
        elif named:
            spans.append(word.span())
    return spans


def _replaced(kept: str, before: str, text: str, end: int) -> tuple[str, int]:
    """What to write for `kept` and the name that follows it up to `end`, and where to read on."""
    after, stand_in = text[end : end + _REACH], "[name]"
    title = _TITLE.search(before)
    if title and not re.search(rf"{_OWNER} $", before[: title.start()]):
        kept, before = kept.removesuffix(title[0]), before[: title.start()]
        if title[0].lower().startswith(("dr", "doctor")):
            stand_in = "The doctor" if _STARTS.search(before) else "the doctor"
    relative = _APPOSITION.search(before)
    if relative and not relative[1] and not (_TWO_PEOPLE.search(before[: relative.start()]) and after[:1] == " "):
        return kept.removesuffix(" "), end
    if relative and relative[1] and re.match(r"[.?!]|$|,(?! and| or| [A-Z])", after):
        return kept.removesuffix(", "), end + (after.startswith(",") and not _NEW_CLAUSE.match(after))
    if described := _DESCRIBED.match(after):
        description = described[1].capitalize() if _STARTS.search(before) else described[1]
        return kept + description, end + (
            described.end(1) if _NEW_CLAUSE.match(after, described.end(1)) else described.end()
        )
    if _ADDRESSED.search(before) and re.match(r"[.?!]|$|,(?! and| or| who| [A-Z][a-z])", after):
        return kept.rstrip(", "), end
    if _STARTS.search(before) and _SPOKEN_TO.match(after):
        return kept + after[2].upper(), end + 3
    return kept + stand_in, end
