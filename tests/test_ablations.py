"""The ablation study on tiny networks: its shortcuts must give what the models themselves do."""

import importlib
from pathlib import Path

import pytest
import torch
from tiny import SESSION, new_parts

import counselsum
from counselsum.training.assembly import assemble

ROWS = [{"turns": SESSION[:turns], "summary": "The patient stopped going to football."} for turns in (4, 5, 6)]


@pytest.fixture
def study(backbones, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    shared = importlib.import_module("ablation_study")
    for part in assemble(counselsum.PieceModel, backbones["piece"], new_parts(backbones)):
        part.save_pretrained(tmp_path / "shipped")
    monkeypatch.setattr(shared, "_shipped", lambda: str(tmp_path / "shipped"))
    monkeypatch.setattr(shared, "load_dataset", lambda *_: {"train": ROWS, "validation": ROWS})
    monkeypatch.setitem(shared.DECODING, "min_new_tokens", 5)
    monkeypatch.setitem(shared.DECODING, "max_new_tokens", 5)
    for paper in ("consum", "piece"):
        monkeypatch.setattr(f"ablation_{paper}.WRITER", backbones[paper])
    return shared.Study(tmp_path / "runs", None)


def test_the_command_reports_every_variant_and_resumes(study, monkeypatch, capsys):
    main = importlib.import_module("ablations").main
    monkeypatch.setattr("sys.argv", ["ablations.py", "--output", str(study.folder)])

    def tables():
        main()
        return [line for line in capsys.readouterr().out.splitlines() if line.startswith("|")]

    first = tables()
    assert all(any(f"| {name} |" in line for line in first) for name in ("−MH-Know −CCC", "−SH −RT", "−StructKnow"))
    for name in ("consum/−SH.pt", "piece/PIECE.pt"):
        (study.folder / name).unlink()
    assert tables() == first


def test_saved_states_give_the_loss_and_the_summary_of_the_whole_model(study):
    piece = importlib.import_module("ablation_piece")
    ablations, variant = piece.PieceAblations(study), piece.Planning(rate=0.1)
    losses = ablations._score(variant)["loss"]
    model, processor = ablations._writer
    examples = study.examples(model, processor, variant, "validation")
    assert model.planner.output.weight.any()
    for example, loss, written in zip(examples, losses, ablations._write(examples), strict=True):
        plan = model.plan_inputs([example.prompt])
        with torch.no_grad():
            own = model(**processor.batch_prompts([example.prompt_ids], model.config, [example.target_ids]), **plan)
        assert own.loss.item() == pytest.approx(loss, abs=1e-4)
        tokens = processor.batch_prompts([example.prompt_ids], model.config)
        assert model.write(1, **tokens, **plan, **piece.DECODING)[0].token_ids == written
