"""Keeping a model on one device: its parts read each other's weights and states, past Accelerate's hooks."""

from typing import Any

import torch

STRATEGIES = ("auto", "balanced", "balanced_low_0", "sequential")


def on_one_device(device_map: Any) -> Any:
    """The `device_map` to load with. A strategy would spread the heads alone, before a thin model has its backbones."""
    if isinstance(device_map, dict):
        if len(devices := set(device_map.values())) != 1 or "disk" in devices:
            raise ValueError("The model runs on one device, so `device_map` must name one GPU or the CPU.")
        return {"": devices.pop()}
    if device_map in STRATEGIES:
        return {"": torch.accelerator.current_device_index() if torch.accelerator.is_available() else "cpu"}
    return device_map
