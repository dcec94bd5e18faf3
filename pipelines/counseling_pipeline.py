"""`pipeline("counseling-summarization")`: tag, select, write, arrange."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import HfApi
from transformers import Pipeline

from .note_formats import FORMATS, SUMMARY, note_record
from .note_parts import Session, Written
from .publishing import open_repository, save_repository
from .selection import budget, keep_statements, pick_sentences
from .statements import fact_statement, summary_statements
from .transcripts import to_turns
from .writing import write_all

TASK = "counseling-summarization"
READING_ARGUMENTS = ("therapist", "roles")
SESSIONS_PER_BATCH = 8
SUMMARY_SHARE = 0.5  # of a note's statements: a summary's sentences are longer


@dataclass(repr=False)
class Transcripts:
    """One batch. The stock `__call__` would take a bare list of turns for many inputs."""

    turns: list[list[dict[str, Any]]]


class CounselingPipeline(Pipeline):
    _load_processor: Any = True
    _load_tokenizer: Any = False
    _load_image_processor: Any = False
    _load_feature_extractor: Any = False
    _load_video_processor: Any = False

    model: Any
    processor: Any

    def __call__(  # type: ignore[override]
        self, transcript: Any, *, batch_size: int | None = None, **kwargs: Any
    ) -> list[dict[str, Any]]:
        """Write one note for each transcript.

        Args:
            transcript: Text (a `str` is never a path), a `pathlib.Path`, a list of turns or of chat messages, or a list
                of any of those.
            format: "soap" or "summary"; by default, the checkpoint's own.
            therapist: The therapist's label; by default, labels or speech decide.
            roles: A role for any other speaker, by label, such as `{"Sam": "Partner"}`.
            batch_size: How many transcripts go through the model together.
            generate_kwargs: Arguments for `generate`, such as `num_beams`.
            progress: Called with the number of a batch's prompts that are written, and their total.
        """
        reading = {name: kwargs.pop(name, self._preprocess_params.get(name)) for name in READING_ARGUMENTS}
        is_batch = isinstance(transcript, list | tuple) and transcript and not isinstance(transcript[0], Mapping)
        # All are read first, so that a bad one fails before any time is spent on the others.
        turns = [to_turns(one, **reading) for one in (transcript if is_batch else [transcript])]
        size = batch_size or self._batch_size or SESSIONS_PER_BATCH
        records: list[dict[str, Any]] = []
        for start in range(0, len(turns), size):
            records += super().__call__(Transcripts(turns[start : start + size]), **kwargs)
        return records

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        reading = {name: kwargs.pop(name) for name in READING_ARGUMENTS if name in kwargs}
        if unknown := kwargs.keys() - {"format", "generate_kwargs", "progress"}:
            raise TypeError(f"Unknown argument: {', '.join(sorted(unknown))}.")
        if kwargs.get("format") not in (None, *FORMATS):
            raise ValueError(f"`format` must be one of: {', '.join(FORMATS)}.")
        return reading, kwargs, {}

    def preprocess(self, input_: Transcripts, **_: Any) -> dict[str, Any]:
        dialogues = [self.processor.dialogue(turns) for turns in input_.turns]
        return {"dialogues": dialogues, "tensors": dict(self.processor(dialogues))}

    def _forward(  # type: ignore[override]
        self,
        inputs: dict[str, Any],
        format: str | None = None,
        generate_kwargs: dict[str, Any] | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> dict[str, Any]:
        note_format = format or self.model.config.default_format
        sessions = list(map(Session, inputs["dialogues"], self.model.tag(**inputs["tensors"])))
        prompts = [self._prompts(session, note_format) for session in sessions]
        written = iter(write_all(self.model, self.processor, list(chain(*prompts)), generate_kwargs or {}, progress))
        return {
            "format": note_format,
            "sessions": sessions,
            "written": [list(islice(written, len(p))) for p in prompts],
        }

    def _prompts(self, session: Session, note_format: str) -> list[Any]:
        dialogue, tags, config = session.dialogue, session.tags, self.model.config
        if note_format == SUMMARY:
            return self.processor.summary_prompts(dialogue, tags, config)
        return [self.processor.statement_prompt(dialogue, tags, pick, config) for pick in pick_sentences(session)]

    def postprocess(self, outputs: dict[str, Any], **_: Any) -> list[dict[str, Any]]:  # type: ignore[override]
        pairs = zip(outputs["sessions"], outputs["written"], strict=True)
        return [self._record(session, written, outputs["format"]) for session, written in pairs]

    def _record(self, session: Session, written: list[Written], note_format: str) -> dict[str, Any]:
        warnings = []
        if note_format == SUMMARY:
            statements = [s for window in written for s in summary_statements(session, window, self.processor)]
            limit = round(SUMMARY_SHARE * budget(session)) if len(written) > 1 else len(statements)
            if not all(window.finished for window in written):
                warnings.append("The writer reached its length limit, so part of the summary is missing.")
        else:
            statements = [fact_statement(session, answer, self.processor) for answer in written]
            limit = budget(session)
        if not statements:
            warnings.append("Nothing to chart was found in this transcript.")
        return note_record(
            session, keep_statements(statements, limit), note_format, self.model.config.model_type, warnings
        )

    def save_pretrained(  # type: ignore[override]
        self, save_directory: str | os.PathLike, *, thin: bool = False, results: Path | None = None, **kwargs: Any
    ) -> None:
        """Save a whole Hub repository, which loads without this package: merged weights, processor, code and card.

        Args:
            thin: Keep a thin model thin, so that it loads its backbones by name.
            results: A folder of evaluations for the card; by default, the model's own `evaluation/`.
        """
        save_repository(self, TASK, Path(save_directory), thin, results, **kwargs)

    def push_to_hub(  # type: ignore[override]
        self,
        repo_id: str,
        *,
        private: bool = True,
        token: str | None = None,
        results: Path | None = None,
        **commit: Any,
    ) -> str:
        """Upload what `save_pretrained` writes. `commit` goes to `HfApi.upload_folder`."""
        # The stock method is public by default, and replaces the card with a blank one.
        hub = HfApi(token=token)
        repo_id = open_repository(hub, repo_id, private is not False)
        with TemporaryDirectory() as folder:
            self.save_pretrained(folder, results=results)
            return hub.upload_folder(repo_id=repo_id, folder_path=folder, **commit)
