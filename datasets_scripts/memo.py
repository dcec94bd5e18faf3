"""MEMO as one of the package's builders. The reading is in `build_memo.py`, which also runs alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import datasets

from .base import FileBuilder, Row
from .build_memo import FEATURES, Labels, MemoError, label_mapping, read_sessions, session_files
from .sources import DataError


class Memo(FileBuilder):
    """Counseling sessions with component labels, summaries and topics (Srivastava et al., 2022)."""

    def __init__(self, *, data_dir: str | Path | None = None, labels: Labels | None = None, **kwargs: Any) -> None:
        """`labels` maps raw labels to SH, PD, RT, DF or None, over the defaults and the folder's `labels.json`."""
        with _data_errors():
            self.labels = label_mapping(data_dir, labels)
            super().__init__(data_dir=data_dir, settings=self.labels, **kwargs)

    def _local_files(self, data_dir: str | None) -> list[Path]:
        return [path for paths in session_files(data_dir).values() for path in paths]

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(description=self.__doc__, features=FEATURES)

    def _read_rows(self) -> Iterator[tuple[str, Row]]:
        with _data_errors():
            yield from read_sessions(self.config.data_dir, self.labels)


@contextmanager
def _data_errors() -> Iterator[None]:
    try:
        yield
    except MemoError as error:
        raise DataError(str(error)) from None
