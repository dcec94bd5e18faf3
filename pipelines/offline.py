"""Keeping off the network once the models are cached."""

from collections.abc import Callable
from typing import TypeVar

Loaded = TypeVar("Loaded")


def cache_first(load: Callable[[], Loaded]) -> Loaded:
    """Load with the Hub switched off, which would otherwise be asked for updates; download only if that fails."""
    from huggingface_hub import constants

    was_offline, constants.HF_HUB_OFFLINE = constants.HF_HUB_OFFLINE, True
    try:
        return load()
    except OSError:
        if was_offline:
            raise
    finally:
        constants.HF_HUB_OFFLINE = was_offline
    return load()
