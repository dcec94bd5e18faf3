"""Turn a file, text or a list of turns into turns with roles."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

from .cues import Cue, TranscriptError, UnknownTherapist, check_size, collapse
from .english import is_english
from .reader_files import read_file, read_string
from .reader_records import named_fields, read_records
from .role_words import CLIENT, side_of
from .speaker_spellings import unify_labels
from .speakers import assign_roles

__all__ = ["TranscriptError", "UnknownTherapist", "read_transcript", "speaker_labels", "to_turns"]

Transcript = str | Path | Sequence[Mapping[str, Any]]
Result = TypeVar("Result")

_SURROGATE = re.compile(r"[\ud800-\udfff]")
_DAY = 86_400
_EARLIEST_TIME_OF_DAY = 5 * 3600


def read_transcript(
    path: str | Path, therapist: str | None = None, roles: Mapping[str, str] | None = None
) -> list[dict[str, Any]]:
    """Read the turns of a transcript file. See `to_turns`."""
    return to_turns(Path(path), therapist, roles)


def to_turns(
    transcript: Transcript, therapist: str | None = None, roles: Mapping[str, str] | None = None
) -> list[dict[str, Any]]:
    """Return turns with `speaker`, `text`, `start`, `label`, `role` and `role_source`.

    `speaker` is "therapist", or "client" for everyone else; `role` ("Client", "Mother") tells those people apart.
    `role_source` is "label", "user" or "inferred". Turns that are passed back in come out unchanged.

    Args:
        transcript: Text (a `str` is never a path), a `Path`, or a list of `{"speaker", "text"}` turns or chat
            messages. A list keeps its indices; in text and files, consecutive cues of one speaker are joined.
        therapist: The therapist's label, or a part of the name that only they have. Overrides role words.
        roles: A role such as "Partner" for any speaker, who is named as `therapist` is.

    Raises:
        UnknownTherapist: If neither the labels nor the speech show who the therapist is.
        TranscriptError: If the transcript is unreadable, or speech could be lost or given to the wrong speaker.
    """
    return _naming_the_source(transcript, lambda: _turns(transcript, therapist, {} if roles is None else roles))


def speaker_labels(transcript: Transcript) -> list[str]:
    """The labels that `therapist` and `roles` can name, in order of first speech."""
    return _naming_the_source(transcript, lambda: list(dict.fromkeys(cue.label for cue in _cues(transcript))))


def _naming_the_source(transcript: Transcript, read: Callable[[], Result]) -> Result:
    try:
        return read()
    except TranscriptError as error:
        message = collapse(f"{transcript if isinstance(transcript, Path) else 'transcript'}: {error}")
        labels = error.labels if isinstance(error, UnknownTherapist) else None
    # Raised out here, so that no parser's exception, which holds the text, stays reachable as `__context__`.
    raise UnknownTherapist(message, labels) if labels else TranscriptError(message)


def _turns(transcript: Transcript, therapist: str | None, roles: Mapping[str, str]) -> list[dict[str, Any]]:
    if not isinstance(roles, Mapping):
        raise TranscriptError('roles must map a label to a role, such as {"Sam": "Partner"}')
    cues = _cues(transcript, [str(name) for name in (therapist, *roles) if name is not None])
    assigned = assign_roles(cues, therapist, roles)
    turns: list[dict[str, Any]] = []
    for cue in cues:
        role, source = assigned[cue.label]
        said = {"speaker": side_of(role), "text": cue.text, "start": cue.start}
        turns.append(said | {"label": cue.label, "role": role, "role_source": source})
    if not any(turn["speaker"] == CLIENT and any(map(str.isalnum, turn["text"])) for turn in turns):
        raise TranscriptError("has no client speech")
    return turns


def _cues(transcript: object, named: Collection[str] = ()) -> list[Cue]:
    if isinstance(transcript, Path | str):
        cues = read_file(transcript) if isinstance(transcript, Path) else read_string(transcript)
        cues = _from_the_start(_join(unify_labels(cues, named)))
    elif isinstance(transcript, list | tuple):
        check_size(lines=len(transcript))
        places = (f"index {index}" for index in range(len(transcript)))
        cues = read_records((place, named_fields(turn, place)) for place, turn in zip(places, transcript, strict=True))
        check_size(sum(len(cue.text) for cue in cues))
        cues = unify_labels(cues, named)
    else:
        raise TranscriptError(f"expected text, a Path or a list of turns, not {type(transcript).__name__}")
    if not cues:
        raise TranscriptError("is empty: it holds no speech")
    for cue in cues:
        if _SURROGATE.search(f"{cue.label}{cue.text}{cue.role}"):
            raise TranscriptError(f"{cue.place} has a damaged character")
    if not is_english(cue.text for cue in cues):
        raise TranscriptError("is not English speech; only English is supported")
    return cues


def _join(cues: list[Cue]) -> list[Cue]:
    identity = attrgetter("label", "role")
    # Silent runs are dropped, not silent cues: a label alone on its line carries the time of the speech below it.
    runs = (list(run) for _, run in groupby(cues, identity))
    spoken = (cue for run in runs if any(cue.text.strip() for cue in run) for cue in run)
    joined = []
    for _, run in groupby(spoken, identity):
        first, *rest = run
        joined.append(first._replace(text=collapse(" ".join(cue.text for cue in (first, *rest)))))
    return joined


def _from_the_start(cues: list[Cue]) -> list[Cue]:
    """No recording is silent for five hours: such times are the time of day."""
    first = next((cue.start for cue in cues if cue.start is not None), 0)
    if first < _EARLIEST_TIME_OF_DAY:
        return cues
    return [cue if cue.start is None else cue._replace(start=round((cue.start - first) % _DAY, 6)) for cue in cues]
