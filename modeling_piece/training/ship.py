"""Copy trained thin models into the package: `python -m counselsum.training.ship CONSUM_FOLDER PIECE_FOLDER`."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from transformers.utils import CONFIG_NAME, SAFE_WEIGHTS_NAME

from ..shipped import CHECKPOINTS

TAGGER_FILE = "tagger.safetensors"


def ship(folders: Sequence[Path], destination: Path = CHECKPOINTS) -> None:
    """In half precision, without the code, and with the tagger that the models share stored once."""
    weights = [load_file(folder / SAFE_WEIGHTS_NAME) for folder in folders]
    weights = [{name: weight.half() for name, weight in one.items()} for one in weights]
    tagger = {name: weight for name, weight in weights[0].items() if name.startswith("tagger.")}
    if not all(torch.equal(weight, other[name]) for other in weights[1:] for name, weight in tagger.items()):
        raise ValueError("The models have different taggers. Train the second with --tagger.")

    for folder, own in zip(folders, weights, strict=True):
        target = destination / json.loads((folder / CONFIG_NAME).read_text())["model_type"]
        shutil.copytree(folder, target, ignore=shutil.ignore_patterns("*.py", "checkpoints"), dirs_exist_ok=True)
        save_file({name: weight for name, weight in own.items() if name not in tagger}, target / SAFE_WEIGHTS_NAME)
        for file in target.rglob("*config.json"):
            settings = json.loads(file.read_text())
            settings = {key: value for key, value in settings.items() if key not in ("auto_map", "custom_pipelines")}
            if file.name == CONFIG_NAME:
                settings["shared_weights"] = f"../{TAGGER_FILE}"
            file.write_text(json.dumps(settings, indent=2) + "\n")
    save_file(tagger, destination / TAGGER_FILE)


if __name__ == "__main__":
    ship([Path(argument) for argument in sys.argv[1:]])
