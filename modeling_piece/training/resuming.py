"""Picking up a run that was killed at any moment."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from transformers import TrainerState
from transformers.trainer import TRAINER_STATE_NAME
from transformers.trainer_utils import get_last_checkpoint
from transformers.utils import CONFIG_NAME

CHECKPOINTS = "checkpoints"
UNFINISHED = "unfinished"  # holds the run's fingerprint until the last file of its model is written


def last_checkpoint(folder: Path) -> tuple[str, TrainerState] | None:
    """The last whole checkpoint. A later one, whose writing was cut short, is removed."""
    while checkpoint := get_last_checkpoint(str(folder)):
        try:
            return checkpoint, TrainerState.load_from_json(str(Path(checkpoint, TRAINER_STATE_NAME)))  # written last
        except (FileNotFoundError, json.JSONDecodeError):
            shutil.rmtree(checkpoint)
    return None


@contextmanager
def unfinished_run(output: Path, fingerprint: str) -> Iterator[Path]:
    """Yields the checkpoints' folder, unless `output` holds a finished model or the checkpoints of another run."""
    folder = output / CHECKPOINTS
    mark = folder / UNFINISHED
    if not mark.exists() and (output / CONFIG_NAME).exists():
        raise FileExistsError(f"{output} holds a finished model. Choose another --output.")
    if not (mark.exists() and any(folder.glob("*/checkpoint-*"))):
        folder.mkdir(exist_ok=True)
        mark.write_text(fingerprint)
    elif mark.read_text() != fingerprint:
        raise FileExistsError(
            f"{output} holds a stopped run with other options or data. Repeat that run, or choose another --output."
        )
    yield folder
    mark.unlink()
