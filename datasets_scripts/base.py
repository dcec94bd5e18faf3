"""What the builders have in common."""

import hashlib
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar

import datasets

from .sources import DataError, Source

Row = dict[str, Any]
SPLITS = ("train", "validation", "test")


class FileBuilder(datasets.GeneratorBasedBuilder):
    """A builder that keeps no cache unless it is given a `cache_dir`, since transcripts can be confidential.

    A cache is keyed by the content of the files, and by any `settings` that change the rows, so it is never stale.
    """

    VERSION = datasets.Version("1.0.0")
    SOURCES: ClassVar[tuple[Source, ...]] = ()
    PACKAGED_FILES: ClassVar[tuple[Path, ...]] = ()

    def __init__(
        self,
        *,
        data_dir: str | Path | None = None,
        cache_dir: str | Path | None = None,
        settings: object = None,
        **kwargs: Any,
    ) -> None:
        data_dir = None if data_dir is None else str(data_dir)
        config_id = _content_hash(self._local_files(data_dir), settings)
        self._scratch = None if cache_dir else TemporaryDirectory(prefix="counselsum-")  # goes with the builder
        cache_dir = self._scratch.name if self._scratch else str(cache_dir)
        kwargs.setdefault("dataset_name", type(self).__name__)
        super().__init__(data_dir=data_dir, cache_dir=cache_dir, config_id=config_id, **kwargs)

    def read(self) -> datasets.DatasetDict:
        """The splits, built in memory: no row is written to disk."""
        features = self.info.features
        return datasets.DatasetDict(
            {split: datasets.Dataset.from_list(rows, features) for split, rows in self._rows_by_split().items()}
        )

    def as_dataset(self, *args: Any, **kwargs: Any) -> Any:
        if self._scratch:
            kwargs["in_memory"] = True
        return super().as_dataset(*args, **kwargs)

    @abstractmethod
    def _read_rows(self) -> Iterator[tuple[str, Row]]:
        """Yield each row after the name of its split."""

    def _local_files(self, data_dir: str | None) -> list[Path]:
        """The files that can change. Downloads cannot, as their commit is pinned."""
        found = [] if data_dir is None else [path for source in self.SOURCES for path in source.files(data_dir)]
        return [*self.PACKAGED_FILES, *found]

    def _rows_by_split(self) -> dict[str, list[Row]]:
        splits: dict[str, list[Row]] = {split: [] for split in SPLITS}
        for split, row in self._read_rows():
            splits[split].append(row)
        if not any(splits.values()):
            raise DataError(f"No usable conversations in {self.config.data_dir or 'the downloaded files'}")
        return {split: rows for split, rows in splits.items() if rows}

    def _split_generators(self, dl_manager: datasets.DownloadManager) -> list[datasets.SplitGenerator]:
        # Reading happens here because `datasets` hides any error in `_generate_examples` behind a generic one.
        splits = self._rows_by_split()
        return [datasets.SplitGenerator(split, gen_kwargs={"rows": rows}) for split, rows in splits.items()]

    def _generate_examples(self, rows: list[Row]) -> Iterator[tuple[int, Row]]:
        yield from enumerate(rows)


def _content_hash(paths: Iterable[Path], settings: object) -> str:
    # A file's name and folder can decide its id and its split.
    files = [(path.parts[-2:], hashlib.sha256(path.read_bytes()).hexdigest()) for path in paths]
    return hashlib.sha256(ascii((files, settings)).encode()).hexdigest()[:16]
