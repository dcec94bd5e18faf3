"""A model's card. It is written from public names and scores, so it cannot hold training text or a path."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from huggingface_hub import EvalResult, ModelCard, ModelCardData

from ..configuration_counseling import CounselingConfig
from ..datasets_scripts.terms import terms_of
from ..metrics.results import Evaluation

TEMPLATE = Path(__file__).with_suffix(".md")
NAMES = {"consum": "ConSum", "piece": "PIECE"}
APACHE = "apache-2.0"
APACHE_BACKBONES = {
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    "cross-encoder/nli-deberta-v3-base",
    "distilbert/distilbert-base-uncased",
    "google/flan-t5-base",
    "google/flan-t5-large",
}
APACHE_TRAINING_DATA = {"corpus", "written", "exchanges"}  # the project releases its own models under Apache 2.0


def model_card(
    config: CounselingConfig, backbones: Mapping[str, str], evaluations: Sequence[Evaluation] = ()
) -> ModelCard:
    """`backbones` has each part's Hub id, or "" where it came from a folder."""
    name, trained_on = NAMES[config.model_type], getattr(config, "trained_on", [])
    is_apache = trained_on and set(trained_on) <= APACHE_TRAINING_DATA and set(backbones.values()) <= APACHE_BACKBONES
    data = ModelCardData(
        model_name=name,
        language="en",
        license=APACHE if is_apache else "unknown",
        library_name="transformers",
        pipeline_tag="summarization",
        inference=False,  # a hosted widget would invite people to paste real sessions
        tags=["counselsum", config.model_type, "counseling", "clinical-notes"],
        base_model=sorted(set(backbones.values()) - {""}) or None,
        eval_results=[result for evaluation in evaluations for result in _eval_results(evaluation)] or None,
    )
    return ModelCard.from_template(
        data,
        str(TEMPLATE),
        name=name,
        config=config,
        backbones=backbones,
        apache_backbones=APACHE_BACKBONES,
        is_apache=is_apache,
        training_data=[terms_of(dataset) for dataset in trained_on],
        evaluations=[(terms_of(evaluation.dataset), evaluation) for evaluation in evaluations],
    )


def _eval_results(evaluation: Evaluation) -> list[EvalResult]:
    return [
        EvalResult(
            task_type="summarization",
            dataset_type=evaluation.dataset,
            dataset_name=terms_of(evaluation.dataset).title,
            dataset_split=evaluation.split,
            metric_type=metric,
            metric_name=f"{metric} ({evaluation.format})",
            metric_value=score,
        )
        for metric, score in evaluation.scores.items()
    ]
