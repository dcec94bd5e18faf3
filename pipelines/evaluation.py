"""Writing a note for each session of a dataset, and scoring the notes and the classifiers."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from tqdm import tqdm

from ..metrics.bertscore import Bertscore
from ..metrics.bleurt import Bleurt
from ..metrics.classifiers import classifier_scores, confusion_matrix
from ..metrics.intervals import mean_interval
from ..metrics.mhic import Mhic
from ..metrics.results import Evaluation, fingerprint
from ..metrics.rouge import Rouge
from ..training.writer_examples import tag_rows
from .counseling_pipeline import CounselingPipeline
from .publishing import hub_id
from .transcripts import TranscriptError

Row = Mapping[str, Any]
DIGITS = 3


def evaluate_pipeline(
    notes: CounselingPipeline,
    rows: Sequence[Row],
    dataset: str,
    split: str,
    note_format: str | None = None,
    bertscore: Bertscore | None = None,
    bleurt: Bleurt | None = None,
) -> Evaluation:
    """Each score is over the sessions that have what it needs: a summary, or component labels."""
    note_format = note_format or notes.model.config.default_format
    records = [_record(notes, row, note_format) for row in tqdm(rows, desc="Writing", leave=False, disable=None)]
    if not any(records):
        raise ValueError("The pipeline refused every session. Each needs a client who speaks, in English.")
    # Statements alone: headings and notices are not the model's work.
    texts = ["\n".join(one["text"] for one in record["statements"]) if record else "" for record in records]
    pairs = [
        (text, "\n".join(notes.processor.written_sentences(row["summary"])))
        for text, row in zip(texts, rows, strict=True)
        if row.get("summary")
    ]
    with_turns = [(text, record["turns"]) for text, record in zip(texts, records, strict=True) if record]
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
        refused=records.count(None),
        scorers=_scorers(bertscore, bleurt) if pairs else {},
        scores={name: round(score, DIGITS) for name, score in scores.items()},
        intervals={
            name: [round(end, DIGITS) for end in mean_interval(values)]
            for name, values in each.items()
            if len(values) > 1
        },
        confusion=confusion_matrix(tagged) if tagged else {},
    )


def _record(notes: CounselingPipeline, row: Row, note_format: str) -> dict[str, Any] | None:
    try:
        return notes(row["turns"], format=note_format)[0]
    except TranscriptError:  # such as a visit in which only the doctor speaks
        return None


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
