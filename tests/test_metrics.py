import pytest
from tiny import SESSION, build_model

from counselsum.metrics.classifiers import classifier_scores
from counselsum.metrics.overlap import mhic, rouge
from counselsum.metrics.planning import plan_losses
from counselsum.training.writer_examples import collate, tag_rows, writer_examples

TURNS = [
    {"text": "awake all night", "component": "SH"},
    {"text": "hello", "component": "DF"},
    {"text": "family matters", "component": "PD"},
    {"text": "no appetite", "component": "SH"},
]
WHOLE = " ".join(turn["text"] for turn in TURNS)


def test_rouge_stems_and_averages():
    assert rouge(["sleeping badly", "tired"], ["sleeps badly", "hungry"]) == {"rouge1": 50, "rouge2": 50, "rougeL": 50}


def test_mhic_is_one_for_the_component_itself_zero_for_other_words_and_undefined_without_turns():
    scores = mhic("awake all night no appetite", TURNS)
    assert (scores["SH"].fmeasure, scores["PD"].fmeasure, scores["RT"]) == (1, 0, None)


def test_mhic_ignores_the_order_of_turns():
    scores = mhic("awake with family", TURNS)
    assert scores == mhic("awake with family", TURNS[::-1])
    assert 0 < scores["SH"].fmeasure < 1


def test_a_component_and_its_complement_partition_the_dialogue():
    inside, outside = (mhic(WHOLE, TURNS, complement)["SH"] for complement in (False, True))
    assert inside.recall == outside.recall == 1
    assert inside.precision + outside.precision == pytest.approx(1)


def test_classifier_scores(processor):
    turns = [turn | {"component": c} for turn, c in zip(SESSION, [0, 0, 3, 2, 1, 1], strict=True)]
    [row] = tag_rows(build_model("consum"), processor, [{"turns": turns}])
    row.tags.components, row.tags.filler = ["SH", "SH", "DF", "PD", "PD", "PD"], [False] * 2 + [True] * 3 + [False]
    scores = classifier_scores([row])
    assert scores["component_macro_f1"] == pytest.approx((1 + 0.8 + 0 + 1) / 4)
    assert scores["filler_f1"] == 0.5


def test_plan_losses_are_those_of_the_models_own_forward(processor):
    model = build_model("piece")
    rows = [{"turns": turns, "summary": "The patient stopped going."} for turns in (SESSION[:4], SESSION[3:])]
    examples = writer_examples(model, processor, tag_rows(model, processor, rows))
    results = plan_losses(model, processor, examples)

    assert len(results) == 2
    for example, losses in results:
        [stranger] = [other for other in examples if other.session != example.session]
        own = collate(model, processor, [example])
        inputs = {"own": own, "other": own | model.plan_inputs([stranger.prompt]), "none": own | {"turn_states": None}}
        expected = {plan: model(**one).loss.item() * len(example.target_ids) for plan, one in inputs.items()}
        assert losses == pytest.approx(expected, abs=1e-3)
