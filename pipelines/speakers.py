"""Give each speaker a role: from the user, from the labels, or from what they say."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from .cues import Cue, TranscriptError, UnknownTherapist, collapse
from .role_head import shipped_head
from .role_words import (
    CLIENT_ROLE,
    FROM_LABEL,
    FROM_USER,
    INFERRED,
    THERAPIST_ROLE,
    THERAPIST_WORDS,
    named_role,
    role_number,
)
from .speaker_names import could_be_label, name_words, speaker_key

_MAX_ROLE_LENGTH = 40
_HOW_TO_CHOOSE = "pass --therapist NAME (therapist= in Python)"


class Role(NamedTuple):
    name: str
    source: str


def assign_roles(cues: list[Cue], therapist: str | None, roles: Mapping[str, str]) -> dict[str, Role]:
    """The role of each label."""
    labels = list(dict.fromkeys(cue.label for cue in cues))
    chosen = _chosen_roles(labels, therapist, roles)
    for cue in cues:
        if cue.doubtful and cue.label not in chosen:
            raise TranscriptError(
                f"{cue.place} could be another speaker or speech with a colon; "
                "give that speaker a role, or put a label before the speech"
            )
    known = _overrule(_stated_roles(cues, labels), chosen, labels)
    if len(labels) == 1 and not known:
        raise TranscriptError("is not a dialogue: it has one speaker, who is not labelled as the client")
    if len(labels) > 1 and not _therapists(known):
        label, source = _find_therapist(cues, labels, known)
        known[label] = Role(THERAPIST_ROLE, source)
    return _tell_apart(labels, known)


def _chosen_roles(labels: list[str], therapist: str | None, roles: Mapping[str, str]) -> dict[str, Role]:
    chosen = {}
    if therapist is not None:
        if len(found := _matching(labels, therapist)) != 1:
            raise _ask(f"the therapist's name matches {'several speakers' if found else 'no speaker'}", labels)
        chosen[found[0]] = Role(THERAPIST_ROLE, FROM_USER)
    for name, written in roles.items():
        role = Role(_role_name(written), FROM_USER)
        if len(found := _matching(labels, name)) != 1:
            problem = "several speakers" if found else "no speaker"
            raise TranscriptError(f'"{name}", who is given a role, matches {problem}{_listing(labels)}')
        if chosen.setdefault(found[0], role) != role:
            raise TranscriptError(f'"{name}" is given two roles')
    return chosen


def _matching(labels: list[str], name: object) -> list[str]:
    if exact := [label for label in labels if speaker_key(label) == speaker_key(str(name))]:
        return exact
    # Whole words only: "Ann" must not pick Joanna.
    wanted = set(name_words(str(name)))
    return [label for label in labels if wanted and wanted <= set(name_words(label))]


def _role_name(written: object) -> str:
    name = collapse(written) if isinstance(written, str) else ""
    if not (name[:1].isalpha() and name.isprintable() and len(name) <= _MAX_ROLE_LENGTH):
        raise TranscriptError(f'a role must be a word such as "Partner", of up to {_MAX_ROLE_LENGTH} characters')
    if speaker_key(name) in THERAPIST_WORDS:
        return THERAPIST_ROLE
    return name.capitalize() if name.islower() or name.isupper() else name


def _stated_roles(cues: list[Cue], labels: list[str]) -> dict[str, Role]:
    in_fields: dict[str, Role] = {}
    for cue in cues:
        if cue.role and in_fields.setdefault(cue.label, Role(cue.role, cue.role_source or FROM_LABEL)).name != cue.role:
            raise TranscriptError(f"{cue.place} changes a speaker's role")
    stated = {label: Role(role, FROM_LABEL) for label in labels if (role := named_role(label))}
    letters = {label for label in labels if len(speaker_key(label)) == 1}
    if letters - stated.keys():
        # Beside "M", "T" is as likely to be Tomás as the therapist.
        stated = {label: role for label, role in stated.items() if label not in letters}
    if len(labels) > 1 and not _therapists(stated | in_fields):
        # "C" is the client beside a therapist, and otherwise may be the counselor.
        stated = {label: role for label, role in stated.items() if speaker_key(label) != "c"}
    stated |= in_fields
    # "Participant 1" and "Participant 2", or "Doctor" and "Therapist", tell nothing.
    is_uniform = len(stated) == len(labels) > 1 and len({role.name for role in stated.values()}) == 1
    return {} if is_uniform else stated


def _overrule(stated: dict[str, Role], chosen: dict[str, Role], labels: list[str]) -> dict[str, Role]:
    """A therapist whom the user names replaces an earlier choice, but joins one whom a label names."""
    known = stated | chosen
    if _therapists(chosen) - _therapists(stated):
        has_client = len(_therapists(known)) < len(labels)
        for label in _therapists(stated) - chosen.keys():
            if not (has_client and named_role(label) == THERAPIST_ROLE):
                del known[label]
    return known


def _therapists(roles: dict[str, Role]) -> set[str]:
    return {label for label, role in roles.items() if role.name == THERAPIST_ROLE}


def _find_therapist(cues: list[Cue], labels: list[str], known: dict[str, Role]) -> tuple[str, str]:
    candidates = [label for label in labels if label not in known]
    # DAIC-WOZ's Ellie follows from "Participant". Beside only "Mother", a name may as well be her child's.
    if len(candidates) == 1 and len(labels) == 2 and (other := next(iter(known.values()))).name == CLIENT_ROLE:
        return candidates[0], other.source
    if len(candidates) == 1 and all(role.source == FROM_USER for role in known.values()) and len(known) > 1:
        return candidates[0], FROM_USER
    speech: dict[str, list[str]] = {label: [] for label in labels}
    for cue in cues:
        speech[cue.label].append(cue.text)
    if (label := shipped_head().therapist(speech)) in candidates:
        return label, INFERRED
    raise _ask("cannot tell who the therapist is", labels)


def _tell_apart(labels: list[str], known: dict[str, Role]) -> dict[str, Role]:
    """No two people on the client's side share a role, and nobody among several is guessed to be the client."""
    therapists = _therapists(known)
    clients = [label for label in labels if label not in therapists]
    if len(clients) == 1 and clients[0] not in known:
        source = next(known[label].source for label in labels if label in therapists)
        return known | {clients[0]: Role(CLIENT_ROLE, source)}

    holders = Counter(known[label].name for label in clients if label in known)
    roles = {label: role for label, role in known.items() if label in therapists or holders[role.name] == 1}
    # Those whose label has a number go first, so that "Client 2" stays "Client 2".
    for label in sorted((label for label in clients if label not in roles), key=lambda one: not role_number(one)):
        name, source = known.get(label, Role(CLIENT_ROLE, INFERRED))
        taken = {role.name for role in roles.values()}
        numbers = (f"{name} {number}" for number in count(2 if name in taken else 1))
        own = f"{name} {role_number(label)}"
        is_own_free = role_number(label) and own not in taken
        roles[label] = Role(own if is_own_free else next(one for one in numbers if one not in taken), source)
    return roles


def _ask(problem: str, labels: list[str]) -> TranscriptError:
    if not (listing := _listing(labels)):
        return TranscriptError(f"{problem}, and the speaker labels look like speech; check the speaker column")
    return UnknownTherapist(f"{problem}{listing}; {_HOW_TO_CHOOSE}", labels)


def _listing(labels: Iterable[str]) -> str:
    names = [collapse(label) for label in labels]
    # With swapped columns, the "labels" are speech.
    if any(not could_be_label(name) or re.search(r"[?!]|\w{5}\.$", name) for name in names):
        return ""
    *others, last = (f'"{name}"' for name in names)
    return f" among {', '.join(others)} and {last}" if others else f" among {last}"
