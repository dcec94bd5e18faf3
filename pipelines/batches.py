"""Which transcripts a batch holds, and where the note of each goes."""

import mimetypes
import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

HIDDEN = (".", "~$")  # the second marks Word's and Excel's lock files
RECORDINGS = ("audio/", "video/", "image/")


class Job(NamedTuple):
    source: Path
    target: Path | None = None  # None: print the note
    refusal: str | None = None


def plan(paths: Sequence[Path], output: Path | None, suffix: str) -> list[Job]:
    """One job a transcript, in an order that depends on the names alone, so that every process gets the same list."""
    found: dict[str, tuple[Path, Path]] = {}
    empty = []
    for path in paths:
        files = _search(path, output) if path.is_dir() else [(path, Path(path.name))]
        if not files:
            empty.append(Job(path, refusal="holds no transcripts."))
        for source, name in files:
            found.setdefault(_key(source), (source, name))
    if output is None:
        return empty + [Job(source) for source, _ in found.values()]

    targets = {source: output / f"{name}{suffix}" for source, name in _distinct_stems(dict(found.values())).items()}
    uses = Counter(_key(target).casefold() for target in targets.values())
    inputs = {key.casefold() for key in found}

    def refusal(target: Path) -> str | None:
        key = _key(target).casefold()
        if key in inputs:
            return f"its note would replace the transcript {target}. Choose another --output."
        return f"another transcript's note would also be {target}. Rename one of them." if uses[key] > 1 else None

    return empty + [Job(source, target, refusal(target)) for source, target in targets.items()]


def _search(folder: Path, output: Path | None) -> list[tuple[Path, Path]]:
    """Each file below `folder`, with its path from there. What cannot be read is listed too, and so gets reported."""
    notes = _key(output) if output else None
    if _key(folder) == notes:
        raise ValueError(f"{folder}: notes written here would be taken for transcripts. Choose another --output.")
    files: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=lambda error: files.append(Path(error.filename))):
        folders[:] = [name for name in folders if not name.startswith(HIDDEN) and _key(Path(parent, name)) != notes]
        files.extend(Path(parent, name) for name in names if not name.startswith(HIDDEN) and not _is_recording(name))
    return [(file, file.relative_to(folder)) for file in sorted(files)]


def _is_recording(name: str) -> bool:
    return (mimetypes.guess_type(name)[0] or "").startswith(RECORDINGS)


def _distinct_stems(names: dict[Path, Path]) -> dict[Path, Path]:
    """Files that share a stem keep their extension, and the folders that tell them apart: `ana-session.vtt`."""
    stems = {source: name.parent / name.stem for source, name in names.items()}
    groups = defaultdict(list)
    for source, stem in stems.items():
        groups[str(stem).casefold()].append(source)
    for sources in groups.values():
        if len(sources) > 1:
            paths = [Path(_key(source)).parts[1:] for source in sources]
            shared = len(os.path.commonprefix([parts[:-1] for parts in paths]))
            for source, parts in zip(sources, paths, strict=True):
                stems[source] = stems[source].parent / "-".join(parts[shared:])
    return stems


def _key(path: Path) -> str:
    return os.path.realpath(path)
