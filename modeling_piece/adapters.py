"""LoRA adapters on frozen backbones."""

from collections.abc import Iterator
from typing import Any

import torch
from torch import nn
from transformers import PreTrainedModel
from transformers.pytorch_utils import Conv1D


def block_prefixes(backbone: nn.Module, layers: int | None = None) -> tuple[list[str], list[str]]:
    """The blocks below the first stack's top `layers`, and all the others.

    The first stack (T5's encoder, or all of a one-stack model) reads the whole input, and a block below every
    trained one needs no backward pass.
    """
    stacks: list[list[str]] = []
    for name, module in backbone.named_modules():
        if isinstance(module, nn.ModuleList) and not any(name.startswith(tuple(stack)) for stack in stacks):
            stacks.append([f"{name}.{index}." for index in range(len(module))])
    lower = stacks[0][:-layers] if layers else []
    return lower, [block for stack in stacks for block in stack if block not in lower]


def lora_settings(backbone: PreTrainedModel, rank: int, layers: int | None = None) -> dict[str, Any]:
    """`LoraConfig` arguments for every linear layer of the blocks, or of the first stack's top `layers` blocks."""
    skipped, blocks = block_prefixes(backbone, layers)
    names = {
        name.rpartition(".")[2]
        for name, module in backbone.named_modules()
        if isinstance(module, nn.Linear | Conv1D) and name.startswith(tuple(blocks))
    }
    guard = f"(?!{'|'.join(skipped)})".replace(".", r"\.") if skipped else ""
    return {"r": rank, "lora_alpha": 2 * rank, "target_modules": rf"{guard}.*\.\d+\..*\b({'|'.join(sorted(names))})"}


def add_adapters(backbone: PreTrainedModel, settings: dict[str, Any] | None) -> PreTrainedModel:
    """Freeze `backbone` and give it trainable adapters."""
    backbone.requires_grad_(False)
    if settings:
        try:  # inside `try`, so that a Hub repository with merged weights does not require PEFT
            from peft import LoraConfig, inject_adapter_in_model
        except ImportError as error:
            raise ImportError("A thin checkpoint needs PEFT: pip install peft") from error
        inject_adapter_in_model(LoraConfig(**settings), backbone)
    return backbone


def merge_adapters(backbone: nn.Module) -> None:
    """Fold each adapter into its layer, and put the plain layer back."""
    for name, module in list(backbone.named_modules()):
        if hasattr(module, "lora_A"):
            module.merge()
            backbone.set_submodule(name, module.get_base_layer())
    vars(backbone).pop("peft_config", None)


def merged_rows(layer: Any, weight: torch.Tensor, rows: int) -> Iterator[torch.Tensor]:
    """A linear layer's `weight` as `merge_adapters` would leave it, a few `rows` at a time and without changing it."""
    for start in range(0, len(weight), rows):
        block = weight[start : start + rows].float()
        for name, up in getattr(layer, "lora_B", {}).items():
            block = (up.weight[start : start + rows] @ layer.lora_A[name].weight).mul_(layer.scaling[name]).add_(block)
        yield block
