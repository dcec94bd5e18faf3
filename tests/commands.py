"""What the tests of the commands share."""

import os
import socket
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from tiny import SESSION, build_model

import counselsum

TEXT = "\n".join(f"{turn['speaker'].capitalize()}: {turn['text']}" for turn in SESSION)


def save_model(folder, processor):
    counselsum.CounselingPipeline(model=build_model("consum"), processor=processor).save_pretrained(folder)
    return str(folder)


def write_sessions(folder, count):
    folder.mkdir()
    for number in range(count):
        (folder / f"{number:03}.txt").write_text(TEXT, encoding="utf-8")
    return folder


@contextmanager
def two_processes(arguments, log, program=("-m", "counselsum.pipelines.cli")):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = f"-m accelerate.commands.launch --multi_gpu --num_processes 2 --main_process_port {port}"
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": "", "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
    with log.open("w") as output:
        launcher = psutil.Popen(
            [sys.executable, *launch.split(), *program, *arguments],
            env=environment,
            stdout=output,
            stderr=output,
        )
    try:
        yield launcher
    finally:
        with suppress(psutil.NoSuchProcess):
            for process in (*launcher.children(), launcher):
                process.kill()


def files_holding(text, *folders):
    files = (file for folder in folders for file in Path(folder).rglob("*") if file.is_file())
    return {file for file in files if text.encode() in file.read_bytes()}
