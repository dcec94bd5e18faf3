"""Tuning a trained model on a user's data: the command, and the scripts in examples/."""

import json
import runpy
import sys
from pathlib import Path

import pytest
import torch
from invented_data import SUMMARY, write_jsonl, write_memo
from safetensors.torch import load_file
from tiny import PARTS, SESSION, new_parts, writer_inputs
from transformers import AutoModel, Trainer

import counselsum
from counselsum import shipped
from counselsum.pipelines.cli import main
from counselsum.pipelines.loading import load_pipeline
from counselsum.pipelines.train_run import ARCHITECTURES
from counselsum.training.assembly import assemble

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture(scope="module")
def starts(tmp_path_factory, backbones):
    """A thin checkpoint of each architecture, whose adapters are not zero, and its full export."""
    root = tmp_path_factory.mktemp("starts")
    for name, model_class in ARCHITECTURES.items():
        model, processor = assemble(model_class, backbones[name], new_parts(backbones))
        for weight in model.parameters():
            if weight.requires_grad:
                torch.nn.init.normal_(weight, std=0.1)
        notes = counselsum.CounselingPipeline(model=model, processor=processor)
        notes.save_pretrained(root / name, thin=True)
        notes.save_pretrained(root / f"{name}-full")
    return root


@pytest.fixture
def run(starts, tmp_path, monkeypatch):
    """`counselsum train` on invented MEMO files, with tiny models in place of the package's."""
    monkeypatch.setattr(shipped, "CHECKPOINTS", starts)
    data = write_memo(tmp_path / "memo")

    def run(architecture, *options, output="out"):
        command = ["train", "--model", architecture, "--dataset", "memo", "--data-dir", data]
        return main([*map(str, [*command, "--output", tmp_path / output, *options])])

    return run


def changed(before, after):
    old, new = (AutoModel.from_pretrained(folder).state_dict() for folder in (before, after))
    assert old.keys() == new.keys()
    return {name for name in old if not torch.equal(old[name], new[name])}


def only_the_writer(names):
    return any(name.startswith("lm.") for name in names) and not any(name.startswith(PARTS) for name in names)


def kill_while_saving(monkeypatch, run, *arguments, step):
    """Stops the command halfway through writing the writer's checkpoint of `step`."""
    save = Trainer._save_rng_state

    def dying(trainer, folder):
        if Path(folder).parts[-2:] == ("writer", f"checkpoint-{step}"):
            raise KeyboardInterrupt
        save(trainer, folder)

    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "_save_rng_state", dying)
        assert run(*arguments) == 130


def kill_before_the_end(monkeypatch, run, *arguments):
    """Stops the command once the model's config is written, but not its processor."""

    def dying(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(counselsum.CounselingProcessor, "save_pretrained", dying)
        assert run(*arguments) == 130


def writer_state(output):
    last = max((output / "checkpoints" / "writer").glob("checkpoint-*"), key=lambda path: int(path.name.split("-")[1]))
    return json.loads((last / "trainer_state.json").read_text())


@pytest.mark.parametrize(("form", "tuning"), [("", "lora"), ("", "full"), ("-full", "full")])
def test_memo_tunes_the_writer_and_leaves_the_other_parts_exactly(run, starts, architecture, form, tuning, tmp_path):
    start = starts / f"{architecture}{form}"
    options = [*(["--start", start] if form else []), *(["--tuning", "full"] if tuning == "full" else [])]
    assert run(architecture, "--max-steps", 3, *options) == 0

    names = changed(start, tmp_path / "out")
    assert only_the_writer(names)
    assert any(name.startswith("lm.") and "lora_" not in name for name in names) == (tuning == "full")
    notes = load_pipeline(str(tmp_path / "out"))
    assert notes.model.config.default_format == "summary"
    assert notes(SESSION, generate_kwargs={"max_new_tokens": 4})[0]["summary_text"]


@pytest.mark.parametrize("layers", [None, 1])
def test_a_thin_checkpoint_and_its_export_keep_unfrozen_weights(starts, architecture, processor, layers, tmp_path):
    def logits(model):
        return model(**writer_inputs(model, processor, SESSION, [2], SUMMARY)).logits

    model = AutoModel.from_pretrained(starts / architecture)
    model.unfreeze_writer(layers)
    for weight in model.lm.parameters():
        if weight.requires_grad:
            torch.nn.init.normal_(weight, std=0.1)
    notes = counselsum.CounselingPipeline(model=model, processor=processor, device="cpu")
    notes.save_pretrained(tmp_path / "thin", thin=True)
    notes.save_pretrained(tmp_path / "full")

    assert torch.equal(logits(AutoModel.from_pretrained(tmp_path / "thin")), logits(model))
    torch.testing.assert_close(logits(AutoModel.from_pretrained(tmp_path / "full")), logits(model), atol=1e-4, rtol=0)


@pytest.mark.parametrize(("architecture", "tuning"), [("consum", "full"), ("piece", "lora")])
def test_a_killed_run_resumes_to_the_same_result(run, backbones, architecture, tuning, tmp_path, monkeypatch, capsys):
    sessions = [{"turns": SESSION[start:], "summary": SUMMARY} for start in range(3)]
    sessions.append({"turns": [SESSION[1] | {"component": "SH"}, *SESSION[2:]]})
    data = write_jsonl(tmp_path / "own.jsonl", sessions)  # it has no validation split, and turns without a component
    arguments = [architecture, "--dataset", "custom", "--data-dir", data, "--tuning", tuning, "--max-steps", 8]
    arguments += ["--backbone", backbones[architecture], "--encoder", backbones["encoder"], "--part-steps", 3]
    arguments += ["--batch-size", 1, "--rate-decay", 0.5, "--save-steps", 1]
    assert run(*arguments, output="whole") == 0

    for step in (4, 6):  # so it resumes from the end of an epoch, then from the middle of one
        kill_while_saving(monkeypatch, run, *arguments, step=step)
    assert run(*arguments, "--learning-rate", 0.1) == 1 and "other options or data" in capsys.readouterr().err
    kill_before_the_end(monkeypatch, run, *arguments)
    assert run(*arguments) == 0

    assert not changed(tmp_path / "whole", tmp_path / "out")
    assert (tmp_path / "whole" / "config.json").read_text() == (tmp_path / "out" / "config.json").read_text()


def test_consums_preset_stops_early_and_keeps_the_best_epoch(run, backbones, tmp_path, monkeypatch, capsys):
    sessions = [{"turns": SESSION, "summary": summary} for summary in ("Tired today.", "Football.")]
    data = write_jsonl(tmp_path / "own.jsonl", sessions)  # the first is held out, and learning the other harms it
    arguments = ["consum", "--preset", "paper", "--backbone", backbones["consum"], "--learning-rate", 0.05]
    arguments += ["--dataset", "custom", "--data-dir", data]
    assert run(*arguments, output="whole") == 0
    state = writer_state(tmp_path / "whole")
    epochs = capsys.readouterr().out.count("eval_loss")  # of one step each
    assert epochs == state["best_global_step"] + 3 < 200

    kill_while_saving(monkeypatch, run, *arguments, step=epochs)
    kill_before_the_end(monkeypatch, run, *arguments)
    assert run(*arguments) == 0
    assert not changed(state["best_model_checkpoint"], tmp_path / "out")

    notes = load_pipeline(str(tmp_path / "out"))
    config = notes.model.config
    assert (config.knowledge_threshold, config.writer_lora, config.summary_decoding["num_beams"]) == (6, None, 8)
    config.summary_decoding["max_new_tokens"] = 4
    assert notes(SESSION)[0]["summary_text"]


def test_pieces_preset_tunes_the_planner_and_the_top_blocks_at_a_falling_rate(run, backbones, tmp_path):
    assert run("piece", "--preset", "paper", "--backbone", backbones["mistral"], "--layers", 1) == 0
    saved = [name for name in load_file(tmp_path / "out" / "model.safetensors") if name.startswith("lm.")]
    assert saved and all(name.startswith("lm.model.layers.1.") for name in saved)
    assert AutoModel.from_pretrained(tmp_path / "out").planner.output.weight.any()
    assert writer_state(tmp_path / "out")["log_history"][0]["learning_rate"] == pytest.approx(1e-3 * 0.1**9, abs=0)


@pytest.mark.parametrize(("architecture", "writer"), [("consum", "bart"), ("piece", "mistral"), ("piece", "gpt2")])
def test_other_families_of_backbone_train_and_write(run, backbones, architecture, writer, tmp_path):
    assert run(architecture, "--backbone", backbones[writer], "--max-steps", 3) == 0
    notes = load_pipeline(str(tmp_path / "out"))
    assert all(weight.any() for name, weight in notes.model.lm.named_parameters() if "lora_B" in name)
    assert notes(SESSION, generate_kwargs={"max_new_tokens": 4})[0]["summary_text"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--backbone {piece} --screen {checker}", "no risk labels"),
        ("--backbone {piece} --verifier {checker}", "no rated drafts"),
        ("--backbone {piece} --encoder {encoder} --dataset custom --data-dir {long}", "no component labels"),
        ("--dataset custom --data-dir {bare}", "no facts and no summaries"),
        ("--backbone {consum}", "PIECE a causal model"),
        ("--backbone {gpt2} --dataset custom --data-dir {long} --window-characters 9000", "--window-characters"),
        ("--dataset custom --data-dir {long} --patience 1", "needs a validation session"),
        ("--screen {checker}", "need --backbone"),
        ("--layers 1", "--tuning full"),
        ("--start consum", "not a piece model"),
        ("--start {full}", "no adapters"),
        ("--start {full} --backbone {piece}", "only from a thin checkpoint"),
    ],
)
def test_the_command_refuses_what_it_cannot_train(run, starts, backbones, tmp_path, capsys, options, message):
    paths = backbones | {
        "full": starts / "piece-full",
        "bare": write_jsonl(tmp_path / "bare.jsonl", [{"turns": SESSION}]),
        "long": write_jsonl(tmp_path / "long.jsonl", [{"turns": SESSION * 12, "summary": SUMMARY}]),
    }
    assert run("piece", *(option.format(**paths) for option in options.split())) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("script", "form"), [("trainer", ""), ("trainer", "-full"), ("peft", ""), ("peft", "-full")])
def test_an_example_tunes_the_writer_alone(starts, architecture, script, form, tmp_path, monkeypatch):
    arguments = [starts / f"{architecture}{form}", EXAMPLES / "sessions.jsonl", tmp_path]
    monkeypatch.setattr(sys, "argv", ["", *map(str, arguments)])
    runpy.run_path(str(EXAMPLES / f"tune_with_{script}.py"))

    names = changed(starts / f"{architecture}{'-full' if script == 'peft' else form}", tmp_path)
    assert only_the_writer(names)
    assert {"planner.query.weight", "planner.scaffolding.lstm.weight_ih_l0"} <= names or architecture == "consum"
    assert "guard these weights" in (tmp_path / "README.md").read_text()
