"""Thin checkpoints: heads and adapters alone, on frozen backbones that load by name."""

import copy
import os
from pathlib import Path
from typing import Any, ClassVar, Self

import torch
from safetensors.torch import load_file
from torch import nn
from transformers import AutoModel, PreTrainedModel
from transformers.utils import SAFE_WEIGHTS_NAME, cached_file, logging

from .adapters import add_adapters, block_prefixes, merge_adapters
from .configuration_counseling import CounselingConfig
from .placement import on_one_device
from .screen import Screen
from .tagger import Tagger
from .verifier import Verifier

# Each encoder's place in the model, by the prefix of its fields in the config.
ENCODERS = {"encoder": "tagger.encoder", "screen": "screen.encoder", "verifier": "verifier.encoder"}
BACKBONE_PLACES = (*ENCODERS.values(), "lm")
BACKBONES = tuple(f"{place}." for place in BACKBONE_PLACES)
HUB_ARGUMENTS = ("cache_dir", "token", "local_files_only", "proxies")


def is_backbone_weight(name: str) -> bool:
    return name.startswith(BACKBONES) and ".lora_" not in name


def _load_backbone(auto_class: Any, name: str | None, **arguments: Any) -> PreTrainedModel:
    """From the cache if it is there, so that writing a note opens no connection."""
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # every backbone would report the pretraining head that it is loaded without
    try:
        return auto_class.from_pretrained(name, **arguments | {"local_files_only": True})
    except OSError:
        return auto_class.from_pretrained(name, **arguments)
    finally:
        logging.set_verbosity(verbosity)


class ThinOrFullModel(PreTrainedModel):
    """A tagger, a screen, a verifier and a writer. A thin model gets their backbones from `attach_backbones`."""

    config: CounselingConfig
    writer_class: ClassVar[Any]
    config_class: Any
    lm: Any  # a `PreTrainedModel` that generates
    _supports_sdpa = True

    def __init__(self, config: CounselingConfig) -> None:
        super().__init__(config)
        self.tagger = Tagger(config)
        self.screen = Screen(config)
        self.verifier = Verifier(config)
        if not config.thin:
            for part, place in ENCODERS.items():
                self.set_submodule(place, AutoModel.from_config(getattr(config, f"{part}_config")))
            self.lm = self.writer_class.from_config(config.text_config)

    def _init_weights(self, module: nn.Module) -> None:
        for name in ("reset_parameters", "_reset_parameters"):
            if hasattr(module, name):
                getattr(module, name)()

    def attach_backbones(self, **hub_arguments: Any) -> Self:
        """Load the backbones by name, frozen, with new adapters."""

        def load(auto_class: Any, name: str | None, sub_config: Any, lora: dict | None) -> PreTrainedModel:
            backbone = _load_backbone(auto_class, name, config=copy.deepcopy(sub_config), dtype=dtype, **hub_arguments)
            return add_adapters(backbone, lora).to(device)

        config, dtype, device = self.config, self.dtype, self.device
        self._backbone_cache = hub_arguments.get("cache_dir")
        for part, place in ENCODERS.items():
            fields = (getattr(config, f"{part}_{field}") for field in ("name", "config", "lora"))
            self.set_submodule(place, load(AutoModel, *fields))
        self.lm = load(self.writer_class, config.writer_name, config.text_config, config.writer_lora)
        for weight in self._tuned_weights().values():
            weight.requires_grad_(True)
        self.all_tied_weights_keys = self.get_expanded_tied_weights_keys(all_submodels=True)
        return self.eval()

    def untouched_backbone_file(self, place: str) -> str | None:
        """The one file that holds a backbone's own weights as they are in memory, if there is such a file."""
        if not self.config.thin or any(prefix.startswith(place) for prefix in self.config.tuned_weights or ()):
            return None
        backbone: Any = self.get_submodule(place)
        return cached_file(
            backbone.config.name_or_path,
            SAFE_WEIGHTS_NAME,
            cache_dir=self._backbone_cache,
            local_files_only=True,
            _raise_exceptions_for_missing_entries=False,
            _raise_exceptions_for_connection_errors=False,
        )

    def unfreeze_writer(self, layers: int | None = None) -> None:
        """Train the writer's own weights: all, or those of the blocks that `lora_settings` would adapt."""
        prefixes = [f"lm.{block}" for block in block_prefixes(self.lm, layers)[1]] if layers else ["lm."]
        for name, weight in self.lm.named_parameters("lm"):
            weight.requires_grad_(name.startswith(tuple(prefixes)))
        if self.config.thin:
            self.config.tuned_weights = sorted({*prefixes, *(self.config.tuned_weights or ())})

    def _tuned_weights(self) -> dict[str, nn.Parameter]:
        prefixes = tuple(self.config.tuned_weights or ())
        return {name: weight for name, weight in self.named_parameters() if name.startswith(prefixes)}

    def thin_state_dict(self, weights: dict[str, torch.Tensor] | None = None) -> dict[str, torch.Tensor]:
        """Those of `weights`, by default the model's, that loading the backbones by name does not restore."""
        tuned, weights = self._tuned_weights(), weights or self.state_dict()
        return {name: weight for name, weight in weights.items() if name in tuned or not is_backbone_weight(name)}

    def merge_adapters(self) -> Self:
        """Become a full model, whose checkpoint needs no other."""
        for place in BACKBONE_PLACES:
            merge_adapters(self.get_submodule(place))
        self.config.update({f"{part}_lora": None for part in (*ENCODERS, "writer")})
        self.config.update({"thin": False, "tuned_weights": None})
        return self

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Self:
        source = pretrained_model_name_or_path
        kwargs["device_map"] = on_one_device(kwargs.get("device_map"))
        hub_arguments = {key: kwargs[key] for key in HUB_ARGUMENTS if key in kwargs}
        location = hub_arguments | {key: kwargs[key] for key in ("revision", "subfolder") if key in kwargs}
        config = kwargs.get("config") or cls.config_class.from_pretrained(source, **location)
        if not config.thin:
            return super().from_pretrained(source, *args, **kwargs)

        weights = load_file(str(cached_file(source, SAFE_WEIGHTS_NAME, **location)))
        if config.shared_weights:
            weights |= load_file(Path(source, config.shared_weights))
        heads = {name: weight for name, weight in weights.items() if not name.startswith(BACKBONES)}
        overrides = {key: kwargs.pop(key) for key in config.to_dict().keys() - {"dtype"} if key in kwargs}
        config = copy.deepcopy(config)
        config.update(overrides | {"shared_weights": None})
        config.validate()
        kwargs.update(config=config, state_dict=heads)
        model = super().from_pretrained(None, *args, **kwargs)
        model.attach_backbones(**hub_arguments)
        if missing := model.thin_state_dict().keys() - weights.keys():
            raise OSError(f"The checkpoint lacks {len(missing)} trained weights, such as {min(missing)}.")
        model.load_state_dict({name: weights[name] for name in weights.keys() - heads.keys()}, strict=False)
        model.config.name_or_path = model.name_or_path = str(source)
        return model

    def save_pretrained(self, save_directory: str | os.PathLike, *args: Any, **kwargs: Any) -> None:
        if self.config.thin:
            saved = self.thin_state_dict()
            if any(weight.requires_grad and name not in saved for name, weight in self.named_parameters()):
                raise ValueError("A thin checkpoint would lose the unfrozen backbone. Call `merge_adapters()` first.")
            kwargs["state_dict"] = self.thin_state_dict(kwargs.get("state_dict"))
        if kwargs.get("push_to_hub"):
            kwargs.setdefault("private", True)
        super().save_pretrained(save_directory, *args, **kwargs)
