"""Find a dataset's files in a folder, or download them."""

import hashlib
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import datasets

GITHUB_RAW_URL = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 60


class DataError(ValueError):
    """A dataset cannot be loaded. The message is one line, fit to show to a user."""


class MissingDataError(DataError, FileNotFoundError):
    """A file that a dataset needs is not in the folder given."""


@dataclass(frozen=True)
class Source:
    """Files of a GitHub repository at a pinned commit."""

    repository: str
    commit: str
    checksums: dict[str, str | None]  # path in the repository -> SHA-256, where known
    pattern: str  # matches the files' names in a local copy

    def files(self, data_dir: str | Path | None) -> list[Path]:
        if data_dir is None:
            return [self._download(path) for path in self.checksums]
        return self._find(Path(data_dir).expanduser())

    def _find(self, data_dir: Path) -> list[Path]:
        matches = sorted(path for path in data_dir.rglob(self.pattern) if path.is_file())
        if not matches:
            raise MissingDataError(f"No {self.pattern} in {data_dir} or its subfolders")
        # One folder only, so that a backup copy further down is not mixed in.
        nearest_folder = min(matches, key=lambda path: len(path.parts)).parent
        return [path for path in matches if path.parent == nearest_folder]

    def _download(self, path: str) -> Path:
        url = f"{GITHUB_RAW_URL}/{self.repository}/{self.commit}/{path}"
        cached = Path(datasets.config.DOWNLOADED_DATASETS_PATH, "counselsum", self.repository, self.commit, path)
        if cached.is_file() and self._is_intact(path, cached.read_bytes()):
            return cached
        content = _fetch(url)
        if not self._is_intact(path, content):
            raise DataError(f"{url} does not match its SHA-256 checksum")
        _write_atomically(cached, content)
        return cached

    def _is_intact(self, path: str, content: bytes) -> bool:
        return self.checksums[path] in (None, hashlib.sha256(content).hexdigest())


def _fetch(url: str) -> bytes:
    advice = "name a folder that holds the file instead"
    if datasets.config.HF_HUB_OFFLINE:
        raise DataError(f"Cannot download {url} in offline mode; {advice}")
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            return response.read()
    except (OSError, HTTPException) as error:
        raise DataError(f"Cannot download {url} ({error}); {advice}") from error


def _write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        partial = Path(folder, path.name)
        partial.write_bytes(content)
        partial.replace(path)
