"""Decide which speaker is the therapist, from the labels alone."""

import re
import unicodedata

from .cues import Cue, TranscriptError, collapse, is_capitalized

THERAPIST = "therapist"
CLIENT = "client"

_ROLE_WORDS = {
    **dict.fromkeys(("therapist", "psychotherapist", "counselor", "counsellor", "psychologist"), THERAPIST),
    **dict.fromkeys(("psychiatrist", "clinician", "doctor", "physician", "provider", "practitioner"), THERAPIST),
    **dict.fromkeys(("social worker", "coach", "interviewer", "assistant", "supporter"), THERAPIST),
    **dict.fromkeys(("client", "patient", "participant", "interviewee", "user", "seeker"), CLIENT),
}
# Only as a whole label: in "Smith, T" the letter is an initial.
_ABBREVIATIONS = {
    **dict.fromkeys(("t", "th", "dr"), THERAPIST),
    **dict.fromkeys(("c", "cl", "p", "pt"), CLIENT),
}
_RELATIVES = re.compile(
    r"\b(?:mother|mom|mum|father|dad|parent|partner|wife|husband|spouse|son|daughter|child|sister|brother|family)\b"
)
_CLAUSE_WORDS = re.compile(
    r"\b(?:i|me|you|he|she|it|we|they|this|that|here|there|what|is|was|are|were|said|says|like|and|but|so|because)\b",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"[(\[][^()\[\]]*+[)\]]")
_MAX_LABEL_LENGTH = 80
_MAX_LABEL_WORDS = 6
_HOW_TO_CHOOSE = "pass --therapist NAME (therapist= in Python)"


def speaker_key(label: str) -> str:
    """The form under which two spellings of a label are one speaker."""
    return collapse(unicodedata.normalize("NFKC", label)).casefold().rstrip(".:")


def could_be_label(text: str) -> bool:
    """Whether `text` is shaped like a name or a role, and not like a clause."""
    if len(text) > _MAX_LABEL_LENGTH:
        return False
    name = _BRACKETED.sub("", text)
    if is_capitalized(name):
        return True
    return len(name.split()) <= _MAX_LABEL_WORDS and not _CLAUSE_WORDS.search(name)


def named_role(label: str) -> str | None:
    """The role that a label states: "T", "Client 1", "Therapist Maren" or "Maren (therapist)"."""
    key = speaker_key(label)
    if role := _ABBREVIATIONS.get(key.strip(".[]")):
        return role
    parts = [part.strip(" 0123456789_#.").removeprefix("the ") for part in re.split(r"[()\[\],|/]| [-–—] ", key)]
    if key.startswith(("therapist ", "counselor ", "counsellor ", "client ", "patient ")):
        parts.append(key.split()[0])
    roles = {_ROLE_WORDS[part] for part in parts if part in _ROLE_WORDS}
    return roles.pop() if len(roles) == 1 else None


def assign_roles(cues: list[Cue], therapist: str | None = None) -> list[str]:
    """The role of each cue."""
    keys = [speaker_key(cue.label) for cue in cues]
    speakers: dict[str, Cue] = {}
    for key, cue in zip(keys, cues, strict=True):
        if speakers.setdefault(key, cue).role != cue.role and cue.role:
            raise TranscriptError(f"{cue.place} changes a speaker's role")

    therapists = _therapists_by_role(speakers) if therapist is None else _therapists_by_name(speakers, therapist)
    if len(speakers) - max(len(therapists), 1) > 1:
        raise TranscriptError(
            f"found {len(speakers)} speakers (the last first speaks at {list(speakers.values())[-1].place}); "
            "sessions with several people besides the therapist are not supported"
        )
    if therapist is not None and len(therapists) != 1:
        problem = "several speakers" if therapists else "no speaker"
        raise TranscriptError(f"the therapist's name matches {problem}{_listing(speakers)}; {_HOW_TO_CHOOSE}")
    if len(speakers) == 1 and not therapists:
        (only,) = speakers.values()
        if (only.role or named_role(only.label)) != CLIENT:
            raise TranscriptError("found only one speaker, who is not labelled as the client")
    elif len(speakers) > 1 and len(therapists) in (0, len(speakers)):
        raise TranscriptError(f"cannot tell who the therapist is{_listing(speakers)}; {_HOW_TO_CHOOSE}")
    return [THERAPIST if key in therapists else CLIENT for key in keys]


def _therapists_by_role(speakers: dict[str, Cue]) -> set[str]:
    roles = {key: cue.role or named_role(key) for key, cue in speakers.items()}
    if any(len(key) == 1 and not role for key, role in roles.items()):
        # Beside "M", "T" is as likely to be Tomás as the therapist.
        roles |= {key: cue.role for key, cue in speakers.items() if len(key) == 1}
    if "c" in roles and not speakers["c"].role:
        # Client or counselor: only the other speaker can settle it.
        roles["c"] = None
    therapists = {key for key, role in roles.items() if role == THERAPIST}
    unknown = [key for key, role in roles.items() if role is None]
    # DAIC-WOZ's Ellie follows from "Participant". As a role word she would swap the roles for a client of that name.
    if not therapists and len(roles) == 2 and len(unknown) == 1 and not _RELATIVES.search(unknown[0]):
        return set(unknown)
    return therapists


def _therapists_by_name(speakers: dict[str, Cue], name: str) -> set[str]:
    if speaker_key(name) in speakers:
        return {speaker_key(name)}
    # Whole words only: "Ann" must not pick Joanna.
    wanted = _name_words(name)
    return {key for key in speakers if wanted and wanted <= _name_words(key)}


def _name_words(name: str) -> set[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return set(re.findall(r"[^\W_]+", "".join(letter for letter in letters if not unicodedata.combining(letter))))


def _listing(speakers: dict[str, Cue]) -> str:
    labels = [collapse(cue.label) for cue in speakers.values()]
    # With swapped columns, the "labels" are speech.
    if len(labels) > 2 or any(not could_be_label(label) or re.search(r"[?!]|\w{5}\.$", label) for label in labels):
        return ""
    return " among " + " and ".join(f'"{label}"' for label in labels)
