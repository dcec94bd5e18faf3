"""The `counselsum` command."""

import argparse
import io
import sys
import warnings
from collections.abc import Sequence

import datasets
import huggingface_hub
import transformers

from . import app_command, evaluate_command, export_command, summarize_command, train_command
from .messages import report

# Each module has a docstring, `add_arguments(parser)` and `run(arguments)`.
COMMANDS = {
    "summarize": summarize_command,
    "app": app_command,
    "train": train_command,
    "evaluate": evaluate_command,
    "export": export_command,
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="counselsum", description="Draft counseling notes on your own machine.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(argv)

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    _silence_libraries()
    try:
        return arguments.run(arguments)
    except (OSError, ValueError) as error:
        report(error)
        return 1
    except KeyboardInterrupt:
        return 130


def _silence_libraries() -> None:
    warnings.simplefilter("ignore")
    for library in (transformers, datasets, huggingface_hub):
        library.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    datasets.disable_progress_bars()
    if sys.stderr.isatty():  # the first run downloads gigabytes
        huggingface_hub.utils.enable_progress_bars()


if __name__ == "__main__":
    sys.exit(main())
