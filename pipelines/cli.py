"""The `counselsum` command."""

import argparse
import io
import sys
import warnings
from collections.abc import Sequence

from . import app_command, evaluate_command, export_command, summarize_command, train_command
from .messages import report

# Each module has a docstring, `add_arguments(parser)` and `run(arguments)`.
# None imports torch, transformers or datasets before `run` needs them: `--help` would wait for seconds.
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
    warnings.simplefilter("ignore")
    try:
        return arguments.run(arguments)
    except (OSError, ValueError) as error:
        report(error)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
