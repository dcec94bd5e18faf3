"""Export, cards, and a push to a stand-in Hub."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import torch
from huggingface_hub import HfApi, ModelCard, constants
from invented_data import SECRET, write_memo
from safetensors.torch import load_file, save_file
from stand_in_hub import Repository, StandInHub
from tiny import SESSION, build_model, writer_inputs
from transformers import AutoModel
from transformers.utils.hub import hf_api

import counselsum
from counselsum.hub_cards import model_card
from counselsum.metrics.results import Evaluation
from counselsum.pipelines.cli import main
from counselsum.pipelines.evaluation import evaluate_pipeline
from counselsum.pipelines.loading import load_pipeline
from counselsum.pipelines.publishing import hub_id

ARCHITECTURES = ("consum", "piece")
FORMATS = ("soap", "summary")
SHORT = {"max_new_tokens": 6}

# It runs the card's own examples.
WITHOUT_THE_PACKAGE = f"""
import json, re, sys
from pathlib import Path
sys.modules["counselsum"] = sys.modules["peft"] = None
from transformers.utils import cached_file

results = []
for repository in sys.argv[1:]:
    use, tune = re.findall("```python(.*?)```", Path(cached_file(repository, "README.md")).read_text(), re.S)
    exec(use)
    records = [notes({SESSION}, format=name, generate_kwargs={SHORT}) for name in {FORMATS}]
    exec(tune)
    losses = [one.cpu()(**collate(examples)).loss.item() for one in (notes.model, model.eval().cpu())]
    notes.save_pretrained("saved-again")
    results.append({{"records": records, "losses": losses}})
Path("results.json").write_text(json.dumps(results))
"""


def untie_the_head(folder):
    """As in flan-t5, whose config says that the output layer is tied while its weights say otherwise."""
    weights = load_file(folder / "model.safetensors")
    weights["lm_head.weight"] = torch.randn_like(weights["shared.weight"])
    save_file(weights, folder / "model.safetensors", {"format": "pt"})


@pytest.fixture(scope="module")
def trained(tmp_path_factory, processor):
    """For each architecture, the folder that `counselsum train` writes after a few steps on invented MEMO files."""
    root = tmp_path_factory.mktemp("trained")
    data = write_memo(root / "data")
    for name in ARCHITECTURES:
        thin_copy(build_model(name), processor, root / f"{name}-parts")
        start = root / f"{name}-parts" / "thin"
        command = ["train", "--model", name, "--dataset", "memo", "--data-dir", str(data), "--output", str(root / name)]
        options = ["--backbone", str(start.with_name("writer")), "--tagger", str(start), "--learning-rate", "0.05"]
        assert main([*command, *options, "--max-steps", "3"]) == 0
    return {name: root / name for name in ARCHITECTURES}


def thin_copy(full, processor, folder):
    """Save each backbone of a full model in its own folder, and the rest as a thin checkpoint that names them."""
    fields = {"thin": True}
    for field in full.config.sub_configs:
        part = "writer" if field == "text_config" else field.removesuffix("_config")
        backbone = next(m for m in full.modules() if getattr(m, "config", None) is getattr(full.config, field))
        backbone.save_pretrained(folder / part)
        (processor.tokenizer if part == "writer" else processor.encoder_tokenizer).save_pretrained(folder / part)
        fields[f"{part}_name"] = str(folder / part)
    if full.config.model_type == "consum":
        untie_the_head(folder / "writer")
    full.config.update(fields)
    full.requires_grad_(False).save_pretrained(folder / "thin")


@pytest.fixture
def hub(monkeypatch):
    with StandInHub() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for name, value in {"ENDPOINT": server.url, "HF_HUB_OFFLINE": False, "HF_HUB_DISABLE_XET": True}.items():
            monkeypatch.setattr(constants, name, value)
        for name, value in {"HF_TOKEN": "dummy", "HF_HUB_DISABLE_XET": "1", "no_proxy": "127.0.0.1"}.items():
            monkeypatch.setenv(name, value)
        # transformers keeps one client, which an earlier test may have made for the real Hub.
        monkeypatch.setattr("transformers.utils.hub._hf_api", None)
        assert HfApi().endpoint == hf_api().endpoint == server.url
        yield server
        server.shutdown()


def check_without_the_package(repositories, trained, folder, **environment):
    result = subprocess.run(
        [sys.executable, "-c", WITHOUT_THE_PACKAGE, *map(str, repositories)],
        cwd=folder,
        env={name: value for name, value in os.environ.items() if not name.startswith("HF_")}
        | {"HF_HOME": str(folder / "empty"), **environment},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr[-3000:]
    for source, found in zip(trained.values(), json.loads((folder / "results.json").read_text()), strict=True):
        notes = load_pipeline(str(source))
        assert found["records"] == [notes(SESSION, format=name, generate_kwargs=SHORT) for name in FORMATS]
        before, after = found["losses"]
        assert after < before


def scores_on(card):
    return {result.metric_type: result.metric_value for result in card.data.eval_results or ()}


def test_an_export_writes_the_same_note_and_fine_tunes_offline_without_the_package(trained, tmp_path):
    for name, source in trained.items():
        assert main(["export", str(tmp_path / name), "--model", str(source)]) == 0
        assert all((tmp_path / name / file).exists() for file in ("model.safetensors", "README.md", "build_memo.py"))
        for path in filter(Path.is_file, (tmp_path / name).rglob("*")):
            assert not any(text.encode() in path.read_bytes() for text in (SECRET, str(tmp_path.parent))), path
    check_without_the_package([tmp_path / name for name in trained], trained, tmp_path, HF_HUB_OFFLINE="1")


def test_a_push_is_private_keeps_the_card_and_loads_back(trained, hub, tmp_path):
    assert main(["export", str(tmp_path / "out"), "--model", str(trained["consum"]), "--push", "me/consum"]) == 0
    load_pipeline(str(trained["piece"])).push_to_hub("me/piece")

    for repository in hub.repositories.values():
        assert repository.private and b"## Limits" in repository.files["README.md"]
    environment = {"HF_ENDPOINT": hub.url, "HF_TOKEN": "dummy", "HF_HUB_DISABLE_XET": "1"}
    check_without_the_package(hub.repositories, trained, tmp_path, **environment)


def test_the_models_own_push_is_private_too(hub, tmp_path):
    model = build_model("consum")
    hub.repositories["me/open"] = Repository(private=False)
    with pytest.raises(ValueError, match="is public"):
        model.push_to_hub("me/open")
    model.push_to_hub("me/pushed")
    model.save_pretrained(tmp_path, push_to_hub=True, repo_id="me/saved")
    found = {name: (one.private, "model.safetensors" in one.files) for name, one in hub.repositories.items()}
    assert found == {"me/open": (False, False), "me/pushed": (True, True), "me/saved": (True, True)}


def test_nothing_goes_to_a_public_repository_unasked(trained, hub, tmp_path, capsys):
    hub.repositories["me/open"] = Repository(private=False)
    command = ["export", str(tmp_path), "--model", str(trained["consum"]), "--push", "me/open"]
    assert main(command) == 1 and "is public" in capsys.readouterr().err
    with pytest.raises(ValueError, match="is public"):
        load_pipeline(str(trained["consum"])).push_to_hub("me/open")
    assert not hub.repositories["me/open"].files
    assert main([*command, "--public"]) == 0 and hub.repositories["me/open"].files


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "is not empty"),
        (["--public"], "needs --push"),
        (["--data-dir", "data"], "needs --dataset"),
        (["--dataset", "memo", "--model", "consum"], "not both"),
        (["--dataset", "memo", "--push", "me/memo"], "never pushed"),
    ],
)
def test_the_command_refuses_before_it_writes(hub, tmp_path, capsys, options, message):
    (tmp_path / "session.txt").touch()
    assert main(["export", str(tmp_path), *options]) == 1
    assert message in capsys.readouterr().err and not hub.repositories


def test_saving_merges_a_copy_and_leaves_the_pipeline_as_it_was(trained, architecture, tmp_path):
    def logits(model):
        return model(**writer_inputs(model, notes.processor, SESSION, [2], "Client reports.")).logits

    notes = load_pipeline(str(trained[architecture]), device="cpu")
    expected, config = logits(notes.model), notes.model.config.to_dict()
    notes.save_pretrained(tmp_path)

    assert torch.equal(logits(notes.model), expected) and notes.model.config.to_dict() == config
    whole = AutoModel.from_pretrained(tmp_path)
    assert not whole.config.thin and not any("lora" in name for name in whole.state_dict())
    torch.testing.assert_close(logits(whole), expected, atol=1e-3, rtol=1e-3)


def test_training_writes_a_card_that_names_the_data_and_quotes_nothing(trained):
    card = ModelCard.load(trained["consum"] / "README.md")
    assert "**MEMO.**" in card.text and "guard these weights" in card.text and "not been evaluated" in card.text
    assert (card.data.license, card.data.base_model, scores_on(card)) == ("unknown", None, {})
    assert not any(text in card.content for text in (SECRET, "football", str(trained["consum"].parent)))
    config = json.loads((trained["consum"] / "config.json").read_text())
    assert config["thin"] and config["default_format"] == "summary"


def test_results_follow_their_weights_and_no_others(trained, tmp_path, capsys):
    notes = load_pipeline(str(trained["consum"]))
    evaluation = evaluate_pipeline(notes, [{"turns": SESSION, "summary": "The week."}], "memo", "test", "soap")
    assert Evaluation.read(evaluation.write(tmp_path / "results")) == evaluation
    results = ["--results", str(tmp_path / "results")]

    assert main(["export", str(tmp_path / "first"), "--model", str(trained["consum"]), *results]) == 0
    exported = load_pipeline(str(tmp_path / "first"))
    exported.save_pretrained(tmp_path / "second")
    for folder in ("first", "second"):
        card = ModelCard.load(tmp_path / folder / "README.md")
        assert scores_on(card) == evaluation.scores and evaluation.table() in card.text

    torch.nn.init.zeros_(exported.model.lm.get_input_embeddings().weight)
    exported.save_pretrained(tmp_path / "tuned")
    assert scores_on(ModelCard.load(tmp_path / "tuned" / "README.md")) == {}
    assert main(["export", str(tmp_path / "other"), "--model", str(trained["piece"]), *results]) == 1
    assert "no evaluation of this model's weights" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("writer", "data", "expected"),
    [
        ("google/flan-t5-large", ["corpus"], "apache-2.0"),
        ("google/flan-t5-large", ["corpus", "custom"], "unknown"),
        ("google/flan-t5-large", [], "unknown"),
        ("someone/writer", ["corpus"], "unknown"),
    ],
)
def test_a_licence_is_stated_only_where_every_source_allows_it(writer, data, expected):
    card = model_card(counselsum.ConSumConfig(trained_on=data), {"writer": writer})
    assert (card.data.license, card.data.base_model) == (expected, [writer])


def test_a_folder_is_not_taken_for_a_hub_id(tmp_path, monkeypatch):
    (tmp_path / "runs" / "ana").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    names = ["google/flan-t5-large", "gpt2", "runs/ana", "/gone/model", "../gone", "C:\\gone", None]
    assert list(map(hub_id, names)) == [*names[:2], *[""] * 5]
