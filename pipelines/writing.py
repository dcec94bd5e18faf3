"""Running the writer over many prompts, in batches of similar length."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from .note_parts import Written

BATCH_TOKENS = 5000  # of padded prompts, which bounds the decoder's cache
CPU_STATEMENT_TOKENS = 2600  # half a gigabyte of cache; a CPU gains little from more
BATCH_ROWS = 40  # bounds the scores, which are kept for every step
STATEMENT_DECODING = {"max_new_tokens": 48}
SUMMARY_DECODING = {"max_new_tokens": 256}


def write_all(
    model: Any,
    processor: Any,
    prompts: Sequence[Any],
    generate_kwargs: dict[str, Any],
    progress: Callable[[int, int], None] | None,
) -> list[Written]:
    """One answer for each prompt, in order. Summaries do not mix with other tasks."""
    is_summary = any(prompt.task == "summary" for prompt in prompts)
    limit = BATCH_TOKENS if is_summary or model.device.type != "cpu" else CPU_STATEMENT_TOKENS
    decoding = SUMMARY_DECODING | (model.config.summary_decoding or {}) if is_summary else STATEMENT_DECODING
    ids = [processor.prompt_ids(prompt) for prompt in prompts]
    written: dict[int, Written] = {}
    for batch in _batches([len(row) for row in ids], limit):
        if progress:
            progress(len(written), len(prompts))
        tokens = processor.batch_prompts([ids[index] for index in batch], model.config)
        drafts = model.write(
            **{name: tensor.to(model.device) for name, tensor in tokens.items()},
            **model.plan_inputs([prompts[index] for index in batch]),
            **decoding | generate_kwargs,
            eos_token_id=processor.tokenizer.eos_token_id,
        )
        for index, draft in zip(batch, drafts, strict=True):
            text = " ".join(processor.tokenizer.decode(draft.token_ids, skip_special_tokens=True).split())
            written[index] = Written(prompts[index], text, draft.confidence, draft.finished)
    return [written[index] for index in range(len(prompts))]


def _batches(lengths: Sequence[int], tokens: int) -> Iterator[list[int]]:
    order = sorted(range(len(lengths)), key=lambda index: -lengths[index])
    while order:
        size = min(BATCH_ROWS, max(1, tokens // lengths[order[0]]))
        yield order[:size]
        order = order[size:]
