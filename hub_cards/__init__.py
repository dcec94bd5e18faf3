"""Model and dataset cards, and the files that go beside them in a Hub repository."""

from .dataset_card import dataset_card
from .export import export_dataset, write_documents
from .model_card import model_card

__all__ = ["dataset_card", "export_dataset", "model_card", "write_documents"]
