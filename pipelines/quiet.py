"""Keeping the libraries' logs and progress bars out of the command's output."""

import sys


def silence_libraries() -> None:
    """It imports transformers, so call it once a model is needed, and after importing `datasets` if that is too."""
    import huggingface_hub
    import transformers

    for library in (transformers, huggingface_hub):
        library.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    if datasets := sys.modules.get("datasets"):
        datasets.logging.set_verbosity_error()
        datasets.disable_progress_bars()
    if sys.stderr.isatty():  # the first run downloads gigabytes
        huggingface_hub.utils.enable_progress_bars()
