"""Writing a note to disk: whole or not at all, and for its owner alone."""

import errno
import os
from hashlib import sha256
from pathlib import Path
from tempfile import mkstemp

PARTIAL = ".part"


def write_private(target: Path, text: str, overwrite: bool = False) -> None:
    """Raises `FileExistsError` if `target` exists, unless `overwrite` is set."""
    make_private_folder(target.parent)
    prefix = f".{sha256(os.fsencode(target.name)).hexdigest()[:16]}-"
    for leftover in target.parent.glob(f"{prefix}*{PARTIAL}"):  # of a run that was killed while writing this note
        leftover.unlink(missing_ok=True)
    descriptor, name = mkstemp(PARTIAL, prefix, target.parent)
    partial = Path(name)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            print(text, file=file, flush=True)
            os.fsync(descriptor)
        if overwrite:
            partial.replace(target)
        else:
            _publish(partial, target)
    finally:
        partial.unlink(missing_ok=True)


def make_private_folder(folder: Path) -> None:
    """File names can be clients' names, so new parents are private too, which `mkdir(parents=True)` would not do."""
    for missing in reversed([path for path in (folder, *folder.parents) if not path.is_dir()]):
        missing.mkdir(mode=0o700, exist_ok=True)


def _publish(partial: Path, target: Path) -> None:
    try:
        target.hardlink_to(partial)  # unlike a rename, this fails if the name is taken
    except OSError:  # or if the drive has no hard links, as with FAT and many network shares
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(target)) from None
        partial.rename(target)
