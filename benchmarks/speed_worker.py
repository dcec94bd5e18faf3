"""Holds one model for speed.py: it reads a transcript's path on each line, and prints the note as a JSON string."""

import json
import sys
from collections.abc import Callable
from pathlib import Path


def ours(name: str, note_format: str) -> Callable[[Path], str]:
    from counselsum.pipelines.loading import load_pipeline
    from counselsum.pipelines.offline import cache_first

    notes = cache_first(lambda: load_pipeline(name, format=note_format))
    _ = notes.runner  # building it is part of loading
    return lambda file: " ".join(statement["text"] for statement in notes(file)[0]["statements"])


def bart(name: str) -> Callable[[Path], str]:
    """With the checkpoint's own generation settings, on consecutive chunks, so that nothing is cut."""
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForSeq2SeqLM.from_pretrained(name)
    limit = model.config.max_position_embeddings

    def write(file: Path) -> str:
        ids = tokenizer.encode(file.read_text(encoding="utf-8"), add_special_tokens=False)
        chunks = (ids[start : start + limit - 2] for start in range(0, len(ids), limit - 2))
        inputs = (torch.tensor([[tokenizer.bos_token_id, *chunk, tokenizer.eos_token_id]]) for chunk in chunks)
        return " ".join(str(tokenizer.decode(model.generate(one)[0], skip_special_tokens=True)) for one in inputs)

    return write


if __name__ == "__main__":
    kind, *arguments = sys.argv[1:]
    write = ours(*arguments) if kind == "ours" else bart(*arguments)
    print("ready", flush=True)
    for line in sys.stdin:
        print(json.dumps(write(Path(line.strip()))), flush=True)
