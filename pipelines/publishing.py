"""Saving a pipeline as a Hub repository."""

import copy
import re
from pathlib import Path
from typing import Any

from transformers.dynamic_module_utils import custom_object_save

HUB_ID = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*")


def save_repository(notes: Any, task: str, folder: Path, thin: bool, results: Path | None, **saving: Any) -> None:
    """`notes` is the pipeline, which is left as it was. `saving` goes to the model's `save_pretrained`."""
    try:  # inside `try`, so that the saved code does not require the package
        from counselsum.hub_cards import write_documents
        from counselsum.metrics.results import find_evaluations
    except ImportError:
        has_package = False
    else:
        has_package, evaluations = True, find_evaluations(notes.model, results)

    model = _copy(notes.model) if thin else _whole(notes.model)
    module = type(notes).__module__.rpartition(".")[2]
    entry = {"impl": f"{module}.{type(notes).__name__}", "pt": ["AutoModel"], "type": "text"}
    model.config.custom_pipelines = {task: entry}
    folder.mkdir(parents=True, exist_ok=True)
    model.save_pretrained(folder, **saving)
    notes.processor.save_pretrained(folder)
    custom_object_save(notes, folder)
    if has_package:
        write_documents(folder, model, _backbones(model.config), evaluations)


def hub_id(name: str | None) -> str:
    """`name` if it is a Hub id, or "" for a local path, which can show a user's name or a client's."""
    return name if name and HUB_ID.fullmatch(name) and not Path(name).exists() else ""


def _whole(model: Any) -> Any:
    """A copy that needs no other checkpoint, and names no folder."""
    whole = _copy(model, own=".base_layer.").merge_adapters() if model.config.thin else _copy(model)
    whole.config.update({f"{part}_name": name or None for part, name in _backbones(whole.config).items()})
    for field in whole.config.sub_configs:
        getattr(whole.config, field).name_or_path = ""
    return whole


def _copy(model: Any, own: str | None = None) -> Any:
    """To spare gigabytes, it shares every weight but those with `own` in their names."""
    shared = {id(weight): weight for name, weight in model.named_parameters() if not (own and own in name)}
    return copy.deepcopy(model, shared)


def _backbones(config: Any) -> dict[str, str]:
    fields = vars(config).items()
    return {field.removesuffix("_name"): hub_id(name) for field, name in fields if field.endswith("_name")}
