"""Write a model as a whole Hub repository, or a dataset as Parquet, with its card."""

import argparse
from pathlib import Path

from ..metrics.results import FOLDER
from ..shipped import DEFAULT
from .loading import DATASETS, load_pipeline
from .offline import cache_first
from .outputs import make_private_folder
from .quiet import silence_libraries


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    model = parser.add_argument_group("a model")
    model.add_argument("--model", help=f"consum, piece, a folder or a Hub id (default: {DEFAULT})")
    model.add_argument(
        "--results", type=Path, metavar="DIR", help=f"evaluations for the card (default: the model's own {FOLDER}/)"
    )
    model.add_argument("--push", metavar="REPO", help="upload DIR to this Hub repository, which is private")
    model.add_argument("--public", action="store_true", help="let the repository be public")
    dataset = parser.add_argument_group("a dataset, instead")
    dataset.add_argument("--dataset", choices=DATASETS)
    dataset.add_argument("--data-dir", type=Path, help="the data's folder (default: download it)")


def run(arguments: argparse.Namespace) -> int:
    _check(arguments)
    from huggingface_hub.errors import HTTPError

    from ..datasets_scripts import load_dataset
    from ..hub_cards import export_dataset

    silence_libraries()
    if arguments.dataset:
        splits = load_dataset(arguments.dataset, arguments.data_dir)
        make_private_folder(arguments.folder)
        export_dataset(arguments.dataset, splits, arguments.folder)
        print(f"Saved to {arguments.folder}")
        return 0
    try:
        _export_model(arguments)
    except HTTPError as error:
        raise OSError(f"The request to the Hub failed: {error}") from error
    return 0


def _export_model(arguments: argparse.Namespace) -> None:
    from huggingface_hub import HfApi

    from ..repositories import open_repository

    notes = cache_first(lambda: load_pipeline(arguments.model or DEFAULT, device="cpu"))
    hub = HfApi()
    # Before gigabytes are written, so that a missing token leaves DIR empty for the next try.
    repo_id = open_repository(hub, arguments.push, private=not arguments.public) if arguments.push else None
    notes.save_pretrained(arguments.folder, results=arguments.results)
    print(f"Saved to {arguments.folder}")
    if not (arguments.folder / FOLDER).exists():
        print("The card has no results. Run `counselsum evaluate` on this model, and pass its output as --results.")
    if repo_id:
        hub.upload_folder(repo_id=repo_id, folder_path=arguments.folder)
        print(f"Pushed to {repo_id}")


def _check(arguments: argparse.Namespace) -> None:
    if arguments.dataset and arguments.push:
        raise ValueError("Datasets are never pushed: they can be confidential, or not yours to redistribute.")
    if arguments.dataset and (arguments.model or arguments.results):
        raise ValueError("Export a model or a dataset, not both.")
    if arguments.data_dir and not arguments.dataset:
        raise ValueError("--data-dir needs --dataset.")
    if arguments.public and not arguments.push:
        raise ValueError("--public needs --push.")
    # Whatever else lay there, a transcript for instance, would be uploaded too.
    if arguments.folder.exists() and any(arguments.folder.iterdir()):
        raise FileExistsError(f"{arguments.folder} is not empty. Choose another folder.")
