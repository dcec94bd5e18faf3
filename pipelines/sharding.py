"""Sharing a batch among the processes of `accelerate launch`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple

import torch
from accelerate import PartialState
from accelerate.utils import get_cpu_distributed_information

PATIENCE = timedelta(days=7)  # how long a process that has finished waits for the slowest


class Shard(NamedTuple):
    share: slice
    placement: dict[str, Any]  # arguments for loading the pipeline


def process_count() -> int:
    return get_cpu_distributed_information().world_size


@contextmanager
def shard() -> Iterator[Shard]:
    if process_count() == 1:
        yield Shard(slice(None), {})
        return
    state = PartialState(cpu=not torch.cuda.is_available(), timeout=PATIENCE)
    # In a process group, a pipeline ignores `device` and stays where its model was loaded.
    placement = {} if state.device.type == "cpu" else {"device_map": state.device}
    yield Shard(slice(state.process_index, None, state.num_processes), placement)
    # The launcher stops every process when one exits with a failure, as it does after a bad file.
    state.wait_for_everyone()
    state.destroy_process_group()
