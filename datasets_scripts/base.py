"""What the builders have in common."""

import hashlib
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar

import datasets

from .sources import DataError, Source

Row = dict[str, Any]
SPLITS = ("train", "validation", "test")


class FileBuilder(datasets.GeneratorBasedBuilder):
    """A builder whose cache is keyed by the content of its files, so that it never returns stale rows."""

    VERSION = datasets.Version("1.0.0")
    SOURCES: ClassVar[tuple[Source, ...]] = ()
    PACKAGED_FILES: ClassVar[tuple[Path, ...]] = ()

    def __init__(self, *, data_dir: str | Path | None = None, **kwargs: Any) -> None:
        local_files = list(self.PACKAGED_FILES)
        if data_dir is not None:
            data_dir = str(data_dir)
            local_files += [path for source in self.SOURCES for path in source.files(data_dir)]
        kwargs.setdefault("dataset_name", type(self).__name__)
        super().__init__(data_dir=data_dir, config_id=_content_hash(local_files), **kwargs)

    @abstractmethod
    def _read_rows(self) -> Iterator[tuple[str, Row]]:
        """Yield each row after the name of its split."""

    def _split_generators(self, dl_manager: datasets.DownloadManager) -> list[datasets.SplitGenerator]:
        # Reading happens here because `datasets` hides any error in `_generate_examples` behind a generic one.
        splits: dict[str, list[Row]] = {split: [] for split in SPLITS}
        for split, row in self._read_rows():
            splits[split].append(row)
        if not any(splits.values()):
            raise DataError(f"No usable conversations in {self.config.data_dir or 'the downloaded files'}")
        return [datasets.SplitGenerator(split, gen_kwargs={"rows": rows}) for split, rows in splits.items() if rows]

    def _generate_examples(self, rows: list[Row]) -> Iterator[tuple[int, Row]]:
        yield from enumerate(rows)


def _content_hash(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
