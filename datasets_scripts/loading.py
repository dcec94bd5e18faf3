"""Load a dataset by name."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import datasets

from .annomi import AnnoMI
from .base import FileBuilder
from .clinical import AciBench, MtsDialog
from .custom import Custom
from .labelled import Corpus, Exchanges, Written
from .memo import Memo
from .sources import DataError
from .tn_eval import TNEval

BUILDERS: dict[str, type[FileBuilder]] = {
    "corpus": Corpus,
    "written": Written,
    "exchanges": Exchanges,
    "annomi": AnnoMI,
    "tn-eval": TNEval,
    "memo": Memo,
    "aci-bench": AciBench,
    "mts-dialog": MtsDialog,
    "custom": Custom,
}


def load_dataset(name: str, data_dir: str | Path | None = None, **options: Any) -> datasets.DatasetDict:
    """Build a dataset in memory from the files under `data_dir`, or from upstream when there is none.

    `options` go to the builder: "memo" takes `labels`.
    """
    if name not in BUILDERS:
        raise DataError(f"Unknown dataset {name!r}; choose from {', '.join(BUILDERS)}")
    with TemporaryDirectory(prefix="counselsum-") as cache_dir:  # a builder makes its folder even if it stays empty
        return BUILDERS[name](data_dir=data_dir, cache_dir=cache_dir, **options).read()
