"""Write and review notes in your browser, served to this computer alone."""

import argparse
from importlib.util import find_spec

from .loading import load_pipeline
from .offline import cache_first
from .quiet import silence_libraries
from .summarize_command import add_model_argument


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_argument(parser)
    parser.add_argument("--port", type=int, help="default: the first free one from 7860")
    parser.add_argument("--no-browser", action="store_true", help="print the address without opening it")


def run(arguments: argparse.Namespace) -> int:
    if not find_spec("gradio"):
        raise OSError('The app needs Gradio. In the project\'s folder, run: pip install ".[app]"')
    from .app_server import serve

    silence_libraries()
    print("Loading the model…", flush=True)
    notes = cache_first(lambda: load_pipeline(arguments.model))
    _ = notes.runner  # built now, so that the first note does not wait for it
    with serve(notes, arguments.port, open_browser=not arguments.no_browser) as app:
        print(f"The app is at {app.local_url} until you press Ctrl+C.", flush=True)
        app.block_thread()
    return 0
