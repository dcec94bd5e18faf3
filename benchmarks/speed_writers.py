"""The systems that load once and then write many notes, each in a process of its own."""

import json
import math
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any, NamedTuple
from urllib.request import ProxyHandler, Request, build_opener

from speed_processes import COUNSELSUM, LOOPBACK, Failed, free_port, read_line, started

LLAMA_CONTEXT = 8192  # all that SmolLM2 reads
LLAMA_CHUNK = 7200  # leaves room for the request and the note
TOKENS_A_WORD = 1.4
REQUEST = "{transcript}\n\nWrite a SOAP note of about {words} words for the counseling session above."


class Writer(NamedTuple):
    process: Popen
    write: Callable[[Path], str | None]  # None where the note is only shown


@contextmanager
def worker(*arguments: str) -> Iterator[Writer]:
    def write(file: Path) -> str:
        print(file, file=process.stdin, flush=True)
        return json.loads(read_line(process))

    script = Path(__file__).with_name("speed_worker.py")
    with started(sys.executable, script, *arguments, stdin=PIPE, stdout=PIPE) as process:
        read_line(process)
        yield Writer(process, write)


@contextmanager
def llama(server: str, weights: Path, note_words: Callable[[Path], int]) -> Iterator[Writer]:
    """A session that overflows the context is read in equal parts, each with its share of the note."""
    port, direct = free_port(), build_opener(ProxyHandler({}))

    def ask(route: str, **body: Any) -> Any:
        data = json.dumps(body).encode() if body else None
        with direct.open(Request(f"http://{LOOPBACK}:{port}/{route}", data)) as response:
            return json.load(response)

    def note(tokens: list[int], words: int) -> str:
        request = REQUEST.format(transcript=ask("detokenize", tokens=tokens)["content"], words=words)
        settings = {"max_tokens": math.ceil(TOKENS_A_WORD * words), "temperature": 0, "cache_prompt": False}
        answer = ask("v1/chat/completions", messages=[{"role": "user", "content": request}], **settings)
        return answer["choices"][0]["message"]["content"]

    def write(file: Path) -> str:
        tokens = ask("tokenize", content=file.read_text(encoding="utf-8"))["tokens"]
        parts = math.ceil(len(tokens) / LLAMA_CHUNK)
        size, words = math.ceil(len(tokens) / parts), math.ceil(note_words(file) / parts)
        return " ".join(note(tokens[start : start + size], words) for start in range(0, len(tokens), size))

    threads = os.environ.get("OMP_NUM_THREADS", len(os.sched_getaffinity(0)))
    options = f"--host {LOOPBACK} --port {port} --ctx-size {LLAMA_CONTEXT} --threads {threads} --parallel 1"
    with started(server, "--model", weights, *options.split(), "--cache-ram", 0, stdout=DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError):
                ask("health")
                break
            time.sleep(0.1)
        yield Writer(process, write)


@contextmanager
def app(model: str) -> Iterator[Writer]:
    """From opening the form in Chromium to seeing the review page. The browser's memory is not counted."""
    from playwright.sync_api import sync_playwright

    def write(file: Path) -> None:
        page.goto(f"http://{LOOPBACK}:{port}")
        page.locator("input[type=file]").set_input_files(file)
        page.get_by_role("button", name="Write the note").click()
        page.locator("#page iframe, #problem p").first.wait_for()
        if problems := page.locator("#problem p").all_inner_texts():
            raise Failed(problems[0])
        page.frame_locator("#page iframe").locator("#turns li").first.wait_for()

    port = free_port()
    with (
        started(*COUNSELSUM, "app", "--model", model, "--port", port, "--no-browser", stdout=PIPE) as process,
        sync_playwright() as driver,
    ):
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(0)
        while LOOPBACK not in read_line(process):
            pass
        yield Writer(process, write)
