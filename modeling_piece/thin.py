"""Thin checkpoints: heads and adapters alone, on frozen backbones that load by name."""

import copy
import os
from pathlib import Path
from typing import Any, ClassVar, Self

import torch
from safetensors.torch import load_file
from torch import nn
from transformers import AutoModel, PreTrainedModel
from transformers.utils import SAFE_WEIGHTS_NAME, cached_file

from .adapters import add_adapters, merge_adapters
from .configuration_counseling import CounselingConfig
from .tagger import Tagger

BACKBONES = ("tagger.encoder.", "lm.")
HUB_ARGUMENTS = ("cache_dir", "token", "local_files_only", "proxies")


def is_backbone_weight(name: str) -> bool:
    return name.startswith(BACKBONES) and ".lora_" not in name


class ThinOrFullModel(PreTrainedModel):
    """A tagger and a writer. A full model holds both backbones; a thin one gets them from `attach_backbones`."""

    config: CounselingConfig
    writer_class: ClassVar[Any]
    config_class: Any
    lm: Any  # a `PreTrainedModel` that generates
    _supports_sdpa = True

    def __init__(self, config: CounselingConfig) -> None:
        super().__init__(config)
        self.tagger = Tagger(config)
        if not config.thin:
            self.tagger.encoder = AutoModel.from_config(config.encoder_config)
            self.lm = self.writer_class.from_config(config.text_config)

    def _init_weights(self, module: nn.Module) -> None:
        for name in ("reset_parameters", "_reset_parameters"):
            if hasattr(module, name):
                getattr(module, name)()

    def attach_backbones(self, **hub_arguments: Any) -> Self:
        """Load both backbones by name, frozen, with new adapters."""

        def load(auto_class: Any, name: str | None, sub_config: Any, lora: dict | None) -> PreTrainedModel:
            backbone = auto_class.from_pretrained(name, config=copy.deepcopy(sub_config), dtype=dtype, **hub_arguments)
            return add_adapters(backbone, lora).to(device)

        config, dtype, device = self.config, self.dtype, self.device
        self.tagger.encoder = load(AutoModel, config.encoder_name, config.encoder_config, config.encoder_lora)
        self.lm = load(self.writer_class, config.writer_name, config.text_config, config.writer_lora)
        self.all_tied_weights_keys = self.get_expanded_tied_weights_keys(all_submodels=True)
        return self.eval()

    def thin_state_dict(self) -> dict[str, torch.Tensor]:
        return {name: weight for name, weight in self.state_dict().items() if not is_backbone_weight(name)}

    def merge_adapters(self) -> Self:
        """Become a full model, whose checkpoint needs no other."""
        merge_adapters(self.tagger.encoder)
        merge_adapters(self.lm)
        self.config.update({"thin": False, "encoder_lora": None, "writer_lora": None})
        return self

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: Any, *args: Any, **kwargs: Any) -> Self:
        source = pretrained_model_name_or_path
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
            if any(weight.requires_grad and is_backbone_weight(name) for name, weight in self.named_parameters()):
                raise ValueError("A thin checkpoint would lose the unfrozen backbone. Call `merge_adapters()` first.")
            weights = kwargs.get("state_dict") or self.state_dict()
            kwargs["state_dict"] = {name: weight for name, weight in weights.items() if not is_backbone_weight(name)}
        super().save_pretrained(save_directory, *args, **kwargs)
