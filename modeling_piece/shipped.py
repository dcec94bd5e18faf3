"""The trained checkpoints that come with the package."""

from pathlib import Path

CHECKPOINTS = Path(__file__).parent / "checkpoints"
SHIPPED = ("consum", "piece")
DEFAULT = "consum"


def checkpoint(name: str = DEFAULT) -> str:
    """The folder of the shipped "consum" or "piece". Any other name, a folder or a Hub id, is returned as it is."""
    return str(CHECKPOINTS / name) if name in SHIPPED else name
