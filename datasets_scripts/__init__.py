"""Dataset builders, and the project's own corpus."""

from .loading import BUILDERS, load_dataset
from .sources import DataError

__all__ = ["BUILDERS", "DataError", "load_dataset"]
