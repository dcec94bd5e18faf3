"""Find one person under several labels. Splitting a person in two is safer than merging two, so doubt splits."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise

from .cues import Cue, check_speaker_count
from .role_words import ABBREVIATIONS, COMPANIONS, ROLE_WORDS, named_role
from .speaker_names import BRACKETED, name_words, speaker_key

_CREDENTIALS = {"dr", "phd", "psyd", "md", "lcsw", "licsw", "lmsw", "msw", "lmft", "mft", "lpc", "lpcc", "lmhc"}
_ANOTHER_PERSON = {"s", "jr", "sr", "junior", "senior", "ii", "iii", *COMPANIONS}
# A slip inside a turn switches labels twice; two people who talk to each other switch more often.
_MOST_SWITCHES = 2


def unify_labels(cues: list[Cue], kept_apart: Collection[str] = ()) -> list[Cue]:
    """Give each person their fullest label. Two labels that are both in `kept_apart` stay two people."""
    counts = Counter(cue.label for cue in cues)
    keys = {label: speaker_key(label) for label in counts}
    labels = {keys[label]: label for label, _ in reversed(counts.most_common())}
    check_speaker_count(len(labels))
    if any(cue.role_source for cue in cues):
        return cues

    switches = Counter(frozenset(pair) for pair in pairwise(keys[cue.label] for cue in cues))
    stated = {keys[cue.label]: cue.role for cue in cues if cue.role}
    apart = set(map(speaker_key, kept_apart))

    def is_same(one: str, other: str) -> bool:
        if {one, other} <= apart or stated.get(one) != stated.get(other):
            return False
        name = _plain_name(labels[one])
        has_same_full_name = len(name) > 1 and name == _plain_name(labels[other])
        converse = switches[frozenset((one, other))] > _MOST_SWITCHES
        return could_be_one_person(labels[one], labels[other]) and (has_same_full_name or not converse)

    alike = {key: [other for other in labels if other == key or is_same(key, other)] for key in labels}
    fullest = dict(labels)
    for key, group in alike.items():
        # "Sam" beside "Sam Lee" and "Sam Cho" belongs to neither, and a dialogue needs two people.
        if len(group) < len(labels) and all(alike[other] == group for other in group):
            fullest[key] = max((labels[other] for other in group), key=lambda one: (bool(named_role(one)), len(one)))
    return [cue._replace(label=fullest[keys[cue.label]]) for cue in cues]


def could_be_one_person(one: str, other: str) -> bool:
    """As are "T" and "Therapist", or "Maren", "Maren H." and "Holloway, Maren (she/her)"."""
    keys = {speaker_key(one), speaker_key(other)}
    roles = {named_role(one), named_role(other)}
    if all(key in ROLE_WORDS or key in ABBREVIATIONS for key in keys):
        return len(roles) == len({key[0] for key in keys}) == 1 and not keys <= ABBREVIATIONS.keys()
    remarks = {speaker_key(" ".join(BRACKETED.findall(label))) for label in (one, other)} - {""}
    differing = set(name_words(one)) ^ set(name_words(other))
    if len(roles - {None}) > 1 or len(remarks) > 1 or differing & _ANOTHER_PERSON or any(map(str.isdigit, differing)):
        return False
    short, long = sorted((_plain_name(one), _plain_name(other)), key=lambda name: (len(name), len("".join(name))))
    if not short or len(short[0]) == 1 or short[0] in (*ROLE_WORDS, "speaker") and short != long:
        return False
    ends_in_initial = 1 < len(short) == len(long) and len(short[-1]) == 1 and long[-1].startswith(short[-1])
    return short == long[: len(short)] or ends_in_initial and short[:-1] == long[:-1]


def _plain_name(label: str) -> list[str]:
    parts = [
        [word for word in name_words(part) if word not in _CREDENTIALS] for part in BRACKETED.sub("", label).split(",")
    ]
    return [word for part in reversed(parts) for word in part]
