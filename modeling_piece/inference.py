"""The copy of a model that writes notes on a CPU: adapters merged, and the backbones' linear layers in int8."""

import copy
from collections.abc import Iterator
from typing import Any

import torch
from safetensors import safe_open
from torch import nn
from transformers.activations import NewGELUActivation

from .adapters import merged_rows
from .int8 import Int8Linear, has_int8_kernels, suits_int8
from .thin import BACKBONE_PLACES, ThinOrFullModel

BLOCK_WEIGHTS = 2**18
SAMPLE_EVERY = 4099  # a prime, so that the samples fall in every column


class InferenceCopy:
    """Gives a model's fast copy, made again when its weights have changed. The model stays fit to train and to save."""

    def __init__(self) -> None:
        self._state: list[tuple] = []
        self._copy: Any = None

    @torch.no_grad()
    def of(self, model: ThinOrFullModel) -> Any:
        in_float_on_cpu = all(weight.is_cpu and weight.dtype == torch.float32 for weight in model.parameters())
        # A user's own adapters can be switched without a weight changing.
        has_other_adapters = hasattr(model, "peft_config")
        if has_other_adapters or not (in_float_on_cpu and has_int8_kernels() and any(map(suits_int8, model.modules()))):
            return model
        if (state := _state(model)) != self._state:
            self._state, self._copy = [], None  # frees the old copy first
            self._copy, self._state = _int8_copy(model), state
        return self._copy

    def __reduce__(self) -> tuple:
        """Packed weights cannot be pickled, as `Dataset.map` does with a pipeline."""
        return type(self), ()


def _state(model: nn.Module) -> list[tuple]:
    """Fused optimizers leave a tensor's version as it was, so the trainable ones are sampled too."""
    return [
        (weight.data_ptr(), weight._version, weight.requires_grad and weight.flatten()[::SAMPLE_EVERY].sum().item())
        for weight in model.parameters()
    ]


def _int8_copy(model: ThinOrFullModel) -> ThinOrFullModel:
    """It shares the configs and every other weight."""
    shared = [*model.parameters(), *model.buffers()]
    for module in model.modules():
        shared += [vars(module)[name] for name in ("config", "generation_config") if name in vars(module)]
    replacements: dict[int, Any] = {id(one): one for one in shared}
    for place in BACKBONE_PLACES:
        layers = _fast_layers(model.get_submodule(place), model.untouched_backbone_file(place))
        replacements |= {id(layer): fast for layer, fast in layers}
    return copy.deepcopy(model, replacements).eval()


def _fast_layers(backbone: nn.Module, file: str | None) -> Iterator[tuple[nn.Module, nn.Module]]:
    keys = _stored_keys(backbone, file) if file else {}
    for name, layer in backbone.named_modules():
        plain: Any = getattr(layer, "base_layer", layer)
        if isinstance(layer, NewGELUActivation):
            yield layer, nn.GELU(approximate="tanh")  # the same function in one step
        elif suits_int8(plain) and ".lora_" not in name and not name.endswith(".base_layer"):
            # The backbone maps its file into memory, where every page that is read would stay: gigabytes in all.
            # A mapping for one layer is let go with it.
            key = None if plain.weight.requires_grad else keys.get(f"{name}.weight")
            weight = safe_open(file, "pt").get_tensor(key) if key else plain.weight
            yield layer, Int8Linear(plain, merged_rows(layer, weight, BLOCK_WEIGHTS // plain.in_features))


def _stored_keys(backbone: nn.Module, file: str) -> dict[str, str]:
    """By the weight's name in the backbone, which may have been saved under a head."""
    keys = safe_open(file, "pt").keys()
    return {key.removeprefix(f"{backbone.base_model_prefix}."): key for key in keys} | {key: key for key in keys}
