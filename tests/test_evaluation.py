"""The `evaluate` metrics and `counselsum evaluate`."""

import json
import traceback
from functools import partial

import bert_score
import evaluate
import pytest
from invented_data import SECRET, SUMMARY, write_jsonl, write_memo
from tiny import SESSION, backbone_config, build_model, build_tokenizer
from transformers import AutoModelForSequenceClassification

import counselsum
from counselsum.metrics import rouge as rouge_module
from counselsum.metrics.bertscore import Bertscore
from counselsum.metrics.bleurt import Bleurt
from counselsum.metrics.intervals import mean_interval
from counselsum.metrics.mhic import Mhic
from counselsum.metrics.rouge import Rouge
from counselsum.modeling_counseling import Draft
from counselsum.pipelines.cli import main
from counselsum.pipelines.evaluation import evaluate_pipeline

TEXTS = [turn["text"] for turn in SESSION]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.config, "HF_METRICS_CACHE", tmp_path / "metrics")
    return tmp_path / "metrics"


@pytest.fixture(scope="module")
def bleurt(tmp_path_factory):
    folder, config = tmp_path_factory.mktemp("bleurt"), backbone_config("encoder")
    config.update({"num_labels": 1, "initializer_range": 0.5})
    AutoModelForSequenceClassification.from_config(config).save_pretrained(folder)
    build_tokenizer("[CLS] $A [SEP]").save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def command(tmp_path_factory, processor, backbones):
    folder = tmp_path_factory.mktemp("model")
    counselsum.CounselingPipeline(model=build_model("consum"), processor=processor).save_pretrained(folder)
    return ["evaluate", "--model", str(folder), "--bertscore", backbones["encoder"]]


def test_rouge_stems_and_reads_lines_as_sentences():
    scores = Rouge().compute(predictions=["sleeping badly\nvery tired"], references=["very tired\nsleeps badly"])
    assert scores == pytest.approx({"rouge1": 1, "rouge2": 2 / 3, "rougeL": 0.5, "rougeLsum": 1})


def test_metrics_load_from_their_files_and_combine(backbones, tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.config, "HF_EVALUATE_OFFLINE", True)
    modules = partial(evaluate.loading.init_dynamic_modules, hf_modules_cache=tmp_path)
    monkeypatch.setattr(evaluate.loading, "init_dynamic_modules", modules)
    loaded = evaluate.load(rouge_module.__file__)
    scores = evaluate.combine([loaded, Bertscore(backbones["encoder"])]).compute(predictions=TEXTS, references=TEXTS)
    assert (scores["rouge1"], scores["bertscore_f1"]) == pytest.approx((1, 1))


def test_a_metric_neither_caches_nor_quotes_its_input(cache):
    metric = Rouge()
    metric.add(prediction=SECRET, reference=SECRET)
    assert not any(path.is_file() for path in cache.rglob("*"))
    assert metric.compute()["rouge1"] == 1
    calls = [
        lambda: Rouge().compute(predictions=[SECRET], references=[[SECRET]]),
        lambda: Rouge().add(prediction=SECRET, reference=[SECRET]),
        lambda: Mhic().compute(predictions=[SECRET], references=[SECRET]),
    ]
    for call in calls:
        with pytest.raises(ValueError) as caught:
            call()
        assert SECRET not in "".join(traceback.format_exception(caught.value))


def test_bertscore_matches_the_reference_library(backbones):
    predictions, references = TEXTS[:2], TEXTS[3:5]
    expected = bert_score.score(predictions, references, model_type=backbones["encoder"], num_layers=1)
    scores = Bertscore(backbones["encoder"]).compute(
        predictions=predictions, references=references, use_aggregator=False
    )
    for ours, theirs in zip(scores.values(), expected, strict=True):
        assert ours == pytest.approx(theirs.tolist(), abs=1e-4)


def test_bertscore_reads_a_long_text_to_its_end_and_gives_an_empty_one_zero(backbones):
    long = "week " * 600
    predictions, references = [long, f"{long} football", ""], [long] * 3
    same, longer, empty = Bertscore(backbones["encoder"]).compute(
        predictions=predictions, references=references, use_aggregator=False
    )["bertscore_precision"]
    assert same == pytest.approx(1) and longer < 1 - 1e-5 and empty == 0


def test_mhic_averages_over_the_sessions_that_have_the_component():
    sessions = [[{"text": "awake all night", "component": "SH", "kept": True}], [{"text": "family", "component": "PD"}]]
    scores = Mhic().compute(predictions=["awake", "family"], references=sessions)
    assert (scores["mhic_SH_precision"], scores["mhic_SH"], scores["mhic_PD"], scores["mhic_RT"]) == (1, 0.5, 1, None)
    with pytest.raises(ValueError, match="needs a `component`"):
        Mhic().compute(predictions=["awake"], references=[SESSION])


def test_bleurt_scores_with_a_given_checkpoint_and_refuses_an_untrained_head(bleurt, backbones):
    metric = Bleurt(bleurt)
    scores = metric.compute(predictions=[TEXTS[0], "week " * 600], references=TEXTS[1:3], use_aggregator=False)
    expected = metric.model(**metric.tokenizer(TEXTS[1], TEXTS[0], return_tensors="pt")).logits.item()
    assert scores["bleurt"][0] == pytest.approx(expected)
    for checkpoint in (None, backbones["encoder"]):
        with pytest.raises(ValueError, match="BLEURT"):
            Bleurt(checkpoint)


def test_an_interval_narrows_with_more_sessions():
    (low, high), (inner_low, inner_high) = mean_interval([0, 1] * 5), mean_interval([0, 1] * 50)
    assert low < inner_low < 0.5 < inner_high < high


def test_a_refused_session_counts_as_an_empty_note(notes):
    statements = [statement["text"] for statement in notes(SESSION)[0]["statements"]]
    own = " ".join(statements).strip() or SUMMARY
    rows = [{"turns": SESSION, "summary": own}, {"turns": SESSION[:1], "summary": own}, {"turns": SESSION}]
    evaluation = evaluate_pipeline(notes, rows, "custom", "test")
    assert (evaluation.sessions, evaluation.with_reference, evaluation.refused) == (3, 2, 1)
    assert evaluation.scores["rouge1"] == (50 if any(statements) else 0) and evaluation.confusion == {}
    with pytest.raises(ValueError, match="refused every session"):
        evaluate_pipeline(notes, rows[1:2], "custom", "test")


def test_an_unchecked_summary_is_every_window_whole(notes, monkeypatch):
    monkeypatch.setattr(notes.processor, "window_characters", 110)
    notes.model.config.update({"filter_prompt": False, "support_threshold": 1.0})

    def write(input_ids, max_new_tokens, **_):
        return [Draft(notes.processor.target_ids("football " * max_new_tokens), -9, True) for _ in input_ids]

    monkeypatch.setattr(notes.model, "write", write)
    rows = [{"turns": SESSION, "summary": "football " * 6}]
    evaluation = evaluate_pipeline(notes, rows, "custom", "test", "unchecked", decoding={"max_new_tokens": 3})
    assert evaluation.scores["rouge1"] == 100 and '{"max_new_tokens": 3}' in evaluation.caption()


def test_the_command_records_its_decoding(command, tmp_path, capsys):
    data = write_jsonl(tmp_path / "a.jsonl", [{"turns": SESSION, "summary": SUMMARY}])
    command = [*command, "--dataset", "custom", "--data-dir", str(data), "--output", str(tmp_path), "--decoding"]
    assert main([*command, '{"max_new_tokens": 3}', "--format", "unchecked"]) == 0
    [path] = tmp_path.glob("custom-train-unchecked-*.json")
    assert json.loads(path.read_text())["decoding"] == {"max_new_tokens": 3}
    assert main([*command, '{"beams": 3}', "--format", "unchecked"]) == 1
    with pytest.raises(SystemExit):
        main([*command, "[3]"])
    assert "must be a JSON object" in capsys.readouterr().err


def test_the_command_prints_a_table_and_writes_json_and_a_plot(command, bleurt, tmp_path, capsys, monkeypatch):
    data = write_memo(tmp_path / "data")
    (data / "labels.json").write_text('{"inactive": null}')
    monkeypatch.chdir(tmp_path)
    assert main([*command, "--dataset", "memo", "--data-dir", str(data), "--bleurt", bleurt]) == 0

    printed, [path] = capsys.readouterr().out, (tmp_path / "evaluation").glob("memo-test-soap-*.json")
    result = json.loads(path.read_text())
    assert {"rouge1", "rougeLsum", "bertscore_f1", "bleurt", "component_macro_f1"} <= result["scores"].keys()
    assert all(f"| {name} " in printed and f"{score:.2f}" in printed for name, score in result["scores"].items())
    assert [sum(row.values()) for row in result["confusion"].values()] == [2, 4, 4, 0]
    assert path.with_suffix(".png").read_bytes().startswith(b"\x89PNG")
    assert not any(text in printed + path.read_text() for text in (SECRET, "football", str(tmp_path.parent)))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--split", "test"], "no test split; choose from train"),
        (["--limit", "0"], "at least 1"),
        (["--bertscore-layer", "9"], "from 0 to 2"),
    ],
)
def test_the_command_refuses_bad_options(command, tmp_path, capsys, options, message):
    data = write_jsonl(tmp_path / "a.jsonl", [{"turns": SESSION, "summary": SUMMARY}])
    assert main([*command, "--dataset", "custom", "--data-dir", str(data), *options]) == 1
    assert message in capsys.readouterr().err
