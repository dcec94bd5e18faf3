"""Writing a note for each session of a dataset, and scoring the notes and the classifiers."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from tqdm import tqdm

from ..metrics.bertscore import Bertscore
from ..metrics.bleurt import Bleurt
from ..metrics.classifiers import classifier_scores, confusion_matrix
from ..metrics.intervals import mean_interval
from ..metrics.mhic import Mhic
from ..metrics.results import UNCHECKED, Evaluation, fingerprint
from ..metrics.rouge import Rouge
from ..training.writer_examples import tag_rows
from .counseling_pipeline import CounselingPipeline
from .publishing import hub_id
from .transcripts import TranscriptError
from .writing import write_all

Row = Mapping[str, Any]
DIGITS = 3


class Note(NamedTuple):
    sentences: list[str]
    turns: list[dict[str, Any]]  # each with its "text" and its predicted "component"


def evaluate_pipeline(
    notes: CounselingPipeline,
    rows: Sequence[Row],
    dataset: str,
    split: str,
    note_format: str | None = None,
    bertscore: Bertscore | None = None,
    bleurt: Bleurt | None = None,
    decoding: dict[str, Any] | None = None,
) -> Evaluation:
    """Each score is over the sessions that have what it needs: a summary, or component labels.

    `decoding` holds arguments for `generate`.
    """
    note_format, decoding = note_format or notes.model.config.default_format, decoding or {}
    written = [
        _unchecked_note(notes, row, decoding) if note_format == UNCHECKED else _note(notes, row, note_format, decoding)
        for row in tqdm(rows, desc="Writing", leave=False, disable=None)
    ]
    if not any(written):
        raise ValueError("The pipeline refused every session. Each needs a client who speaks, in English.")
    texts = ["\n".join(note.sentences) if note else "" for note in written]
    pairs = [
        (text, "\n".join(notes.processor.written_sentences(row["summary"])))
        for text, row in zip(texts, rows, strict=True)
        if row.get("summary")
    ]
    with_turns = [(text, note.turns) for text, note in zip(texts, written, strict=True) if note]
    each = _each(Rouge(), pairs) | _each(bertscore, pairs) | _each(bleurt, pairs, scale=1) | _each(Mhic(), with_turns)

    labelled = [row for row in rows if any(turn.get("component") is not None for turn in row["turns"])]
    tagged = tag_rows(notes.runner, notes.processor, labelled)
    scores = {name: fmean(values) for name, values in each.items()}
    if tagged:
        scores |= {name: 100 * score for name, score in classifier_scores(tagged).items()}
    return Evaluation(
        architecture=notes.model.config.model_type,
        weights=fingerprint(notes.model),
        dataset=dataset,
        split=split,
        format=note_format,
        sessions=len(rows),
        with_reference=len(pairs),
        refused=written.count(None),
        scorers=_scorers(bertscore, bleurt) if pairs else {},
        scores={name: round(score, DIGITS) for name, score in scores.items()},
        intervals={
            name: [round(end, DIGITS) for end in mean_interval(values)]
            for name, values in each.items()
            if len(values) > 1
        },
        confusion=confusion_matrix(tagged) if tagged else {},
        decoding=decoding,
    )


def _note(notes: CounselingPipeline, row: Row, note_format: str, decoding: dict[str, Any]) -> Note | None:
    arguments: dict[str, Any] = {"generate_kwargs": decoding} if decoding else {}
    try:
        [record] = notes(row["turns"], format=note_format, **arguments)
    except TranscriptError:  # such as a visit in which only the doctor speaks
        return None
    # Statements alone: headings and notices are not the model's work.
    return Note([statement["text"] for statement in record["statements"]], record["turns"])


def _unchecked_note(notes: CounselingPipeline, row: Row, decoding: dict[str, Any]) -> Note:
    """All that the writer makes of each summary window, in order: no screen, no checks and no length budget."""
    model, processor = notes.model, notes.processor
    [(_, dialogue, tags)] = tag_rows(model, processor, [row])
    windows = write_all(model, processor, processor.summary_prompts(dialogue, tags, model.config), decoding, None)
    return Note(
        [sentence for window in windows for sentence in processor.written_sentences(window.text)],
        [turn | {"component": component} for turn, component in zip(row["turns"], tags.components, strict=True)],
    )


def _each(metric: Any, pairs: Sequence[tuple[str, Any]], scale: int = 100) -> dict[str, list[float]]:
    """The metric's scores for each pair, where they are defined."""
    if metric is None or not pairs:
        return {}
    predictions, references = map(list, zip(*pairs, strict=True))
    scores = metric.compute(predictions=predictions, references=references, use_aggregator=False)
    defined = {name: [scale * value for value in values if value is not None] for name, values in scores.items()}
    return {name: values for name, values in defined.items() if values}


def _scorers(bertscore: Bertscore | None, bleurt: Bleurt | None) -> dict[str, str]:
    scorers = {}
    if bertscore is not None:
        scorers["BERTScore"] = f"{hub_id(bertscore.encoder.name_or_path) or 'a local encoder'}, layer {bertscore.layer}"
    if bleurt is not None:
        scorers["BLEURT"] = hub_id(bleurt.model.name_or_path) or "a local checkpoint"
    return scorers
