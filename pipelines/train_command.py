"""Fine-tune a model with Trainer, by LoRA or in full."""

import argparse

from .quiet import silence_libraries
from .train_options import add_arguments, resolve

__all__ = ["add_arguments", "run"]


def run(arguments: argparse.Namespace) -> int:
    from .train_run import train_and_save

    silence_libraries()
    train_and_save(resolve(arguments))
    return 0
