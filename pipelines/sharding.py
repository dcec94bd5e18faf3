"""Sharing work among the processes of `accelerate launch`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from accelerate import PartialState

PATIENCE = timedelta(days=7)  # how long a process that has finished waits for the slowest
# Those that Accelerate reads. Asking it would import torch.
COUNT_VARIABLES = ("WORLD_SIZE", "PMI_SIZE", "OMPI_COMM_WORLD_SIZE", "MV2_COMM_WORLD_SIZE")


class Shard(NamedTuple):
    share: slice
    placement: dict[str, Any]  # arguments for loading the pipeline


def process_count() -> int:
    return next((int(os.environ[name]) for name in COUNT_VARIABLES if name in os.environ), 1)


@contextmanager
def process_group() -> Iterator["PartialState"]:
    """This process's place and device: a GPU, if there is one."""
    import torch
    from accelerate import PartialState

    state = PartialState(cpu=process_count() > 1 and not torch.cuda.is_available(), timeout=PATIENCE)
    yield state
    # The launcher stops every process when one exits with a failure, as it does after a bad file.
    state.wait_for_everyone()
    state.destroy_process_group()


@contextmanager
def shard() -> Iterator[Shard]:
    if process_count() == 1:
        yield Shard(slice(None), {})
        return
    with process_group() as state:
        # In a process group, a pipeline ignores `device` and stays where its model was loaded.
        placement = {} if state.device.type == "cpu" else {"device_map": state.device}
        yield Shard(slice(state.process_index, None, state.num_processes), placement)
