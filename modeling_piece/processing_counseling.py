"""The one processor of both architectures. It owns all text handling."""

import re
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import BatchFeature, PreTrainedTokenizerBase, ProcessorMixin

from .configuration_counseling import CounselingConfig
from .dialogue import Dialogue
from .dialogue_encoding import batch_dialogues, encode_dialogue
from .disfluency import fluent
from .labels import IGNORED
from .phq9_lexicons import PHQ9_LEXICONS
from .prompts import Prompt, evidence_script, focus_prompt, script, statement_prompt, summary_prompts
from .screen_windows import batch_windows, screen_windows
from .tags import Tags
from .words import content_words

TEMPLATES = {
    "statement": "{context}\nChart this:\n{pick}\nNote:",
    "focus": "{dialogue}\nWhat is this session about?\nNote:",
    "summary": "{dialogue}\nSummarize this part of the session.\nSummary:",
}


class CounselingProcessor(ProcessorMixin):
    """
    Args:
        tokenizer: The writer's.
        encoder_tokenizer: The utterance encoder's.
        checker_tokenizer: The screen's and the verifier's.
        lexicons: The texts that MH-Know compares utterances with. Set the threshold again after changing them.
        templates: The writer's prompt for each task.
        window_characters: The most speech that one summary pass reads.
        glove_words: The words of the user's GloVe table, in its order.
    """

    tokenizer: PreTrainedTokenizerBase
    encoder_tokenizer: PreTrainedTokenizerBase
    checker_tokenizer: PreTrainedTokenizerBase

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        encoder_tokenizer: PreTrainedTokenizerBase,
        checker_tokenizer: PreTrainedTokenizerBase,
        lexicons: list[str] | None = None,
        templates: dict[str, str] | None = None,
        window_characters: int = 2600,
        glove_words: list[str] | None = None,
    ) -> None:
        super().__init__(tokenizer, encoder_tokenizer, checker_tokenizer)
        self.lexicons = lexicons or list(PHQ9_LEXICONS.values())
        self.templates = templates or dict(TEMPLATES)
        self.window_characters = window_characters
        self.glove_words = glove_words

    # The pipeline may import nothing from this folder, so it reaches these through the processor.
    dialogue = staticmethod(Dialogue.from_turns)
    statement_prompt = staticmethod(statement_prompt)
    focus_prompt = staticmethod(focus_prompt)
    evidence_script = staticmethod(evidence_script)
    script = staticmethod(script)
    content_words = staticmethod(content_words)
    fluent = staticmethod(fluent)

    def summary_prompts(self, dialogue: Dialogue, tags: Tags, config: CounselingConfig) -> list[Prompt]:
        return summary_prompts(dialogue, tags, self.window_characters, config)

    def __call__(self, dialogues: Sequence[Dialogue]) -> BatchFeature:  # type: ignore[override]
        """The inputs of `model.tag`."""
        batch = batch_dialogues([encode_dialogue(dialogue, self.encoder_tokenizer) for dialogue in dialogues])
        lexicons = self.encoder_tokenizer(
            self.lexicons,
            padding=True,
            return_special_tokens_mask=True,
            return_token_type_ids=False,
            return_tensors="pt",
        )
        bags = self._word_ids([turn["text"] for dialogue in dialogues for turn in dialogue.turns])
        return BatchFeature(
            batch
            | {f"lexicon_{key}": value for key, value in lexicons.items()}
            | {
                "word_ids": torch.tensor(list(chain.from_iterable(bags)), dtype=torch.long),
                "word_offsets": torch.tensor([0, *accumulate(map(len, bags[:-1]))]),
            }
        )

    def screen_inputs(self, dialogue: Dialogue) -> BatchFeature:
        """The inputs of `model.mentions`."""
        by_client = torch.tensor([sentence.speaker == "client" for sentence in dialogue.sentences])
        return BatchFeature(batch_windows(screen_windows(dialogue, self.checker_tokenizer)) | {"by_client": by_client})

    def verifier_inputs(self, evidence: Sequence[str], statements: Sequence[str]) -> BatchFeature:
        """The inputs of `model.verify`. Each statement's evidence is a `script`."""
        tokens = self.checker_tokenizer(
            list(evidence),
            list(statements),
            padding=True,
            split_special_tokens=True,
            return_token_type_ids=False,
            return_tensors="pt",
            verbose=False,
        )
        statement_mask = torch.tensor(
            [[part == 1 for part in tokens.sequence_ids(row)] for row in range(len(evidence))]
        )
        return BatchFeature(dict(tokens) | {"statement_mask": statement_mask})

    def _word_ids(self, texts: list[str]) -> list[list[int]]:
        if not self.glove_words:
            return self.encoder_tokenizer(texts, add_special_tokens=False, verbose=False)["input_ids"]
        rows = {word: row for row, word in enumerate(self.glove_words)}
        return [[rows[word] for word in re.findall(r"\w+", text.lower()) if word in rows] for text in texts]

    def prompt_ids(self, prompt: Prompt) -> list[int]:
        text = self.templates[prompt.task].format(**prompt.fields).lstrip()
        return self.tokenizer(text, split_special_tokens=True, verbose=False)["input_ids"]

    def target_ids(self, text: str) -> list[int]:
        ids = self.tokenizer(f" {text}", add_special_tokens=False, verbose=False)["input_ids"]
        return [*ids, self.tokenizer.eos_token_id]

    def batch_prompts(
        self, prompts: Sequence[list[int]], config: CounselingConfig, targets: Sequence[list[int]] | None = None
    ) -> dict[str, Any]:
        """The writer's inputs, with `labels` if there are targets. A causal model's are padded on the left."""
        causal = not config.sub_config("text").is_encoder_decoder

        def padded(rows: Sequence[list[int]], value: int) -> torch.Tensor:
            tensors = [torch.tensor(row) for row in rows]
            return pad_sequence(tensors, True, value, padding_side="left" if causal else "right")

        batch: dict[str, Any] = {}
        if targets and causal:
            pairs = list(zip(prompts, targets, strict=True))
            batch["logits_to_keep"] = max(map(len, targets)) + 1
            batch["labels"] = padded([[IGNORED] * len(prompt) + target for prompt, target in pairs], IGNORED)
            prompts = [prompt + target for prompt, target in pairs]
        elif targets:
            batch["labels"] = padded(targets, IGNORED)
        return batch | {"input_ids": padded(prompts, 0), "attention_mask": padded([[1] * len(p) for p in prompts], 0)}

    @staticmethod
    def written_sentences(text: str) -> list[str]:
        return re.split(r"(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\bMs\.)(?<=[.?!]) (?=[A-Z])", " ".join(text.split()))
