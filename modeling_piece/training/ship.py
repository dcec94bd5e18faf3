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

SHARED_FILE = "shared.safetensors"
SHARED_PARTS = ("tagger.", "screen.", "verifier.")


def ship(folders: Sequence[Path], destination: Path = CHECKPOINTS) -> None:
    """In half precision, without the code, and with the parts that the models share stored once."""
    weights = [load_file(folder / SAFE_WEIGHTS_NAME) for folder in folders]
    weights = [{name: weight.half() for name, weight in one.items()} for one in weights]
    shared = {name: weight for name, weight in weights[0].items() if name.startswith(SHARED_PARTS)}
    if not all(torch.equal(weight, other[name]) for other in weights[1:] for name, weight in shared.items()):
        raise ValueError("The models have different taggers, screens or verifiers. Train the second with --tagger.")

    for folder, own in zip(folders, weights, strict=True):
        target = destination / json.loads((folder / CONFIG_NAME).read_text())["model_type"]
        shutil.copytree(
            folder, target, ignore=shutil.ignore_patterns("*.py", "README.md", "checkpoints"), dirs_exist_ok=True
        )
        save_file({name: weight for name, weight in own.items() if name not in shared}, target / SAFE_WEIGHTS_NAME)
        for file in target.rglob("*config.json"):
            settings = json.loads(file.read_text())
            settings = {key: value for key, value in settings.items() if key not in ("auto_map", "custom_pipelines")}
            if file.name == CONFIG_NAME:
                settings["shared_weights"] = f"../{SHARED_FILE}"
            file.write_text(json.dumps(settings, indent=2) + "\n")
    save_file(shared, destination / SHARED_FILE)


if __name__ == "__main__":
    ship([Path(argument) for argument in sys.argv[1:]])
