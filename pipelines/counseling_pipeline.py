"""`pipeline("counseling-summarization")`: tag, select, write, check, arrange."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import HfApi
from transformers import Pipeline

from .assembling import assemble
from .drafting import Drafter
from .note_formats import SUMMARY, template_of
from .note_parts import Session
from .note_record import clinician_fields, note_record
from .pipeline_inputs import SESSIONS_PER_BATCH, Turns, batched, read_inputs
from .publishing import save_repository
from .transcripts import to_turns

TASK = "counseling-summarization"
READING_ARGUMENTS = ("therapist", "roles")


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

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._fast = self.model.inference_copy() if kwargs.get("dtype") in (None, "auto") else None

    @property
    def runner(self) -> Any:
        """The model that writes: on a CPU an int8 copy of `model`, unless the caller named a `dtype`."""
        return self._fast.of(self.model) if self._fast else self.model

    @property
    def sessions_per_batch(self) -> int:
        """Rounding to int8 magnifies the last digits that padding changes, and a note must not depend on the others."""
        return SESSIONS_PER_BATCH if self.runner is self.model else 1

    def __call__(self, transcript: Any, *, batch_size: int | None = None, **kwargs: Any) -> Any:  # type: ignore[override]
        """Write one note for each transcript: a list of records or, for a dataset or a generator, an iterator of them.

        Args:
            transcript: Text (a `str` is never a path), a `pathlib.Path`, a list of turns or of chat messages, or a list
                of any of those. A dataset or a generator of those, or of rows that hold one, is read a batch at a time.
            format: "soap", "dap", "birp", "girp", "summary" or a template's `Path`; by default, the checkpoint's own.
            fields: What only the clinician can give, such as `{"date": "2027-03-01"}`.
            therapist: The therapist's label; by default, labels or speech decide.
            roles: A role for any other speaker, by label, such as `{"Sam": "Partner"}`.
            batch_size: How many transcripts go through the model together.
            generate_kwargs: Arguments for `generate`, such as `num_beams`.
            progress: Called with the number of a batch's prompts that are written, and their total.
        """
        reading = {name: kwargs.pop(name, self._preprocess_params.get(name)) for name in READING_ARGUMENTS}
        self._sanitize_parameters(**kwargs)  # a stream would not report a wrong argument until it is read
        size = batch_size or self._batch_size
        if size and size < 1:
            raise ValueError("`batch_size` must be at least 1.")
        sessions = read_inputs(transcript, partial(to_turns, **reading))
        records = self._records(batched(sessions, size or self.sessions_per_batch), kwargs)
        return list(records) if isinstance(sessions, list) else records

    def _records(self, batches: Iterable[list[Turns]], arguments: dict[str, Any]) -> Iterator[dict[str, Any]]:
        for batch in batches:
            self.call_count = 0  # after ten calls on a GPU, transformers would advise the batching that this is
            yield from super().__call__(Transcripts(batch), **arguments)

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        reading = {name: kwargs.pop(name) for name in READING_ARGUMENTS if name in kwargs}
        if unknown := kwargs.keys() - {"format", "fields", "generate_kwargs", "progress"}:
            raise TypeError(f"Unknown argument: {', '.join(sorted(unknown))}.")
        if kwargs.get("format") is not None:
            template_of(kwargs["format"])  # a bad one fails before any time is spent
        arranging = {"fields": clinician_fields(kwargs.pop("fields") or {})} if "fields" in kwargs else {}
        return reading, kwargs, arranging

    def preprocess(self, input_: Transcripts, **_: Any) -> dict[str, Any]:
        dialogues = [self.processor.dialogue(turns) for turns in input_.turns]
        return {
            "dialogues": dialogues,
            "tagger": dict(self.processor(dialogues)),
            "screen": [dict(self.processor.screen_inputs(dialogue)) for dialogue in dialogues],
        }

    def _forward(  # type: ignore[override]
        self,
        inputs: dict[str, Any],
        format: str | Path | None = None,
        generate_kwargs: dict[str, Any] | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> dict[str, Any]:
        model = self.runner
        note_format = format or model.config.default_format
        mentions = [model.mentions(**windows) for windows in inputs["screen"]]
        sessions = list(map(Session, inputs["dialogues"], model.tag(**inputs["tagger"]), mentions))
        drafter = Drafter(model, self.processor, generate_kwargs or {}, progress)
        attempts = drafter.summary(sessions) if note_format == SUMMARY else drafter.note(sessions)
        return {"format": note_format, "sessions": sessions, "attempts": attempts}

    def postprocess(  # type: ignore[override]
        self, outputs: dict[str, Any], fields: dict[str, str] | None = None
    ) -> list[dict[str, Any]]:
        config, template = self.model.config, template_of(outputs["format"])
        name = outputs["format"] if isinstance(outputs["format"], str) else "template"
        records = []
        for session, attempts in zip(outputs["sessions"], outputs["attempts"], strict=True):
            content = assemble(session, attempts, self.processor, config.support_threshold, name == SUMMARY)
            records.append(
                note_record(session, content, name, template, fields or clinician_fields({}), config.model_type)
            )
        return records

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
        repo_id = self.model.open_repository(hub, repo_id, private is not False)
        with TemporaryDirectory() as folder:
            self.save_pretrained(folder, results=results)
            return hub.upload_folder(repo_id=repo_id, folder_path=folder, **commit)
