"""Load a dataset by name."""

from pathlib import Path
from tempfile import TemporaryDirectory

import datasets

from .annomi import AnnoMI
from .base import FileBuilder
from .labelled import Corpus, Written
from .sources import DataError
from .tn_eval import TNEval

BUILDERS: dict[str, type[FileBuilder]] = {"corpus": Corpus, "written": Written, "annomi": AnnoMI, "tn-eval": TNEval}


def load_dataset(name: str, data_dir: str | Path | None = None) -> datasets.DatasetDict:
    """Build a dataset in memory from the files under `data_dir`, or from upstream when there is none."""
    if name not in BUILDERS:
        raise DataError(f"Unknown dataset {name!r}; choose from {', '.join(BUILDERS)}")
    # Transcripts can be confidential, so no copy may outlive this call on disk.
    with TemporaryDirectory(prefix="counselsum-") as cache_dir:
        builder = BUILDERS[name](data_dir=data_dir, cache_dir=cache_dir)
        builder.download_and_prepare()
        return builder.as_dataset(in_memory=True)
