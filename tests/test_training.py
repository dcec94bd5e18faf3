import functools
import json
import random
import sys

import pytest
import torch
from commands import two_processes
from safetensors.torch import load_file
from tiny import PARTS, SESSION, new_parts, writer_inputs
from transformers import AutoModel, pipeline

import counselsum
from counselsum.datasets_scripts import load_dataset
from counselsum.dialogue import Dialogue
from counselsum.labels import IGNORED, TOPICS
from counselsum.pipelines import train_run
from counselsum.pipelines.cli import main
from counselsum.pipelines.train_run import ARCHITECTURES
from counselsum.training import tagger_training
from counselsum.training.anchors import anchored_sentence
from counselsum.training.assembly import assemble
from counselsum.training.falsehoods import falsified
from counselsum.training.recipe import Recipe
from counselsum.training.screen_training import screen_examples
from counselsum.training.ship import ship
from counselsum.training.train import threshold_for, train
from counselsum.training.writer_examples import tag_rows, writer_examples

FACT = {
    "anchor": [{"turn": 1, "start": 0, "end": 28}],
    "kind": 1,
    "key": True,
    "text": "Client reports waking at three most nights.",
}
ROW = {
    "turns": [turn | {"component": component} for turn, component in zip(SESSION, [0, 0, 3, 0, 1, 1], strict=True)],
    "facts": [FACT],
    "drafts": [
        FACT | {"text": text, "verdict": verdict, "importance": 2, "correction": ""}
        for text, verdict in (("Client has stopped.", "wrong"), ("Client wakes at three.", "supported"))
    ],
    "risk": [],
    "phq9": [{"turn": 1, "start": 0, "end": 28, "item": 3, "status": "present"}],
    "summary": "The patient stopped going to football.",
}
SPLITS = {"train": [ROW], "validation": [ROW], "exchanges": [ROW]}
# The command, on the rows in the file beside it.
ON_A_SAMPLE = """
import json, pathlib, sys
from counselsum.pipelines import cli, train_run

sample = json.loads(pathlib.Path(__file__).with_name("sample.json").read_text())
train_run.load_dataset = lambda name, data_dir=None: sample[name]
sys.exit(cli.main())
"""


@functools.cache
def sample_of(name, data_dir=None):
    """A few real rows of each split: tagging the whole corpus would take minutes."""
    splits = load_dataset(name, data_dir)
    return {split: sorted(rows, key=lambda row: not row["drafts"])[:3] for split, rows in splits.items()}


def thin(architecture, backbones, **arguments):
    return assemble(
        ARCHITECTURES[architecture], backbones[architecture], new_parts(backbones), support_threshold=0.0, **arguments
    )


def test_the_command_trains_a_folder_that_the_pipeline_loads(architecture, backbones, tmp_path, turns, monkeypatch):
    monkeypatch.setattr(train_run, "load_dataset", sample_of)
    command = ["train", "--model", architecture, "--dataset", "written", "--output", str(tmp_path), "--max-steps", "2"]
    command += ["--backbone", backbones[architecture], "--encoder", backbones["encoder"], "--part-steps", "2"]
    command += ["--screen", backbones["checker"], "--verifier", backbones["checker"], "--max-facts", "40"]
    assert main(command) == 0

    notes = pipeline("counseling-summarization", model=str(tmp_path))
    assert notes(turns)[0]["summary_text"]
    for backbone in (notes.model.lm, *(getattr(notes.model, part).encoder for part in PARTS)):
        assert any(weight.any() for name, weight in backbone.named_parameters() if "lora_B" in name)
    assert main(command) == 1, "a finished model is never overwritten"


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's loopback device")
def test_two_processes_train_each_part_in_turn_and_one_saves(backbones, tmp_path, turns):
    output, log = tmp_path / "out", tmp_path / "log"
    command = ["train", "--model", "piece", "--dataset", "written", "--output", str(output)]
    command += ["--backbone", backbones["piece"], "--encoder", backbones["encoder"], "--part-steps", "2"]
    command += ["--screen", backbones["checker"], "--verifier", backbones["checker"]]
    command += ["--max-facts", "9", "--batch-size", "9", "--epochs", "2", "--patience", "2", "--rate-decay", "0.5"]
    script = tmp_path / "sampled.py"
    script.write_text(ON_A_SAMPLE)
    (tmp_path / "sample.json").write_text(json.dumps({name: sample_of(name) for name in ("written", "exchanges")}))

    with two_processes(command, log, [str(script)]) as launcher:
        assert launcher.wait(600) == 0, log.read_text()

    assert log.read_text().count("Saved to") == 1
    for part in (*PARTS, "writer"):
        assert list((output / "checkpoints" / part).glob("*/rng_state_1.pth")), "the second process took part"
    notes = pipeline("counseling-summarization", model=str(output), dtype="float32")
    assert notes(turns)[0]["summary_text"]
    assert AutoModel.from_pretrained(output).planner.output.weight.any()


def test_a_thin_model_trains_every_part_in_bfloat16_and_refuses_float16(architecture, backbones, tmp_path):
    model, processor = thin(architecture, backbones)
    recipe = Recipe(new_parts(backbones), max_steps=2, part_steps=2)
    train(model.bfloat16(), processor, SPLITS, recipe, tmp_path / "bfloat16")

    assert all(weight.dtype == torch.bfloat16 and weight.isfinite().all() for weight in model.parameters())
    for part in (*PARTS, "lm"):
        assert any(weight.any() for name, weight in getattr(model, part).named_parameters() if "lora_B" in name)
    with pytest.raises(ValueError, match="float16"):
        train(model.half(), processor, SPLITS, recipe, tmp_path / "float16")


def test_training_the_writer_lowers_its_loss_and_leaves_the_other_parts(architecture, backbones, tmp_path):
    model, processor = thin(architecture, backbones)
    inputs = writer_inputs(model, processor, SESSION, [2], FACT["text"])
    loss = model(**inputs).loss.item()
    others = {name: weight.clone() for name, weight in model.state_dict().items() if name.startswith(PARTS)}

    train(model, processor, SPLITS, Recipe(epochs=15, learning_rate=1e-2), tmp_path)

    assert model(**inputs).loss.item() < loss - 0.3
    torch.testing.assert_close({name: model.state_dict()[name] for name in others}, others, rtol=0, atol=0)


def test_finished_stages_are_restored_from_their_checkpoints(architecture, backbones, tmp_path):
    models = [thin(architecture, backbones) for _ in range(2)]
    for model, processor in models:
        train(model, processor, SPLITS, Recipe(new_parts(backbones), max_steps=3, part_steps=3), tmp_path)
    torch.testing.assert_close(models[0][0].state_dict(), models[1][0].state_dict(), rtol=0, atol=0)


def test_every_trainable_weight_gets_a_gradient_and_no_frozen_one(architecture, backbones):
    model, processor = thin(architecture, backbones)
    for weight in model.parameters():
        if weight.requires_grad:
            torch.nn.init.normal_(weight, std=0.2)
    labelled = tagger_training.labelled_dialogue(ROW, processor.encoder_tokenizer)
    model.config.use_knowledge_filter = False
    inputs = writer_inputs(model, processor, SESSION, [2, 6], FACT["text"])
    if architecture == "piece":
        inputs["kept_mask"] = inputs["turn_mask"]

    (model(**inputs).loss + model.tagger(**tagger_training.collate([labelled])).loss).backward()

    for name, weight in model.named_parameters():
        if name.startswith(("screen.", "verifier.")):
            continue
        assert (weight.grad is not None and bool(weight.grad.any())) == weight.requires_grad, name
    assert not model.lm.get_input_embeddings().weight.requires_grad


def test_lora_layers_leaves_the_lower_blocks_without_adapters(backbones):
    model, _ = thin("consum", backbones, lora_layers=1)
    adapted = {".".join(name.split(".")[:3]) for name, _ in model.lm.named_parameters() if "lora_" in name}
    assert adapted == {"encoder.block.1", "decoder.block.0", "decoder.block.1"}


def test_glove_replaces_the_encoders_word_embeddings(backbones, tmp_path):
    glove = tmp_path / "glove.txt"
    glove.write_text("football 1 2 3\nstopped 3 4 5\n")
    model, processor = thin("piece", backbones, glove=glove)
    counselsum.CounselingPipeline(model=model, processor=processor).save_pretrained(tmp_path / "saved")
    notes = pipeline("counseling-summarization", model=str(tmp_path / "saved"))

    [tagged] = tag_rows(notes.model, notes.processor, [ROW])
    assert tagged.tags.word_states[3].tolist() == [2, 3, 4]
    assert tagged.tags.word_states[0].tolist() == [0, 0, 0]
    assert notes(SESSION)[0]["statements"]


def test_reused_parts_are_identical(backbones, tmp_path):
    thin("consum", backbones)[0].save_pretrained(tmp_path)
    donor = AutoModel.from_pretrained(tmp_path)
    model, _ = assemble(counselsum.PieceModel, backbones["piece"], {}, donor)
    for part in PARTS:
        torch.testing.assert_close(getattr(model, part).state_dict(), getattr(donor, part).state_dict(), rtol=0, atol=0)


def test_a_fact_that_its_prompt_does_not_support_is_not_taught(model, processor):
    invented = FACT | {"text": "Client reports drinking whisky since the divorce."}
    rows = tag_rows(model, processor, [ROW | {"facts": [FACT, invented], "summary": ""}])
    assert [e.target_ids for e in writer_examples(model, processor, rows)] == [processor.target_ids(FACT["text"])]


@pytest.mark.parametrize(("support", "last"), [(0.75, ""), (0, " Football, job and diary.")])
def test_each_item_of_a_summary_goes_to_its_window(model, processor, monkeypatch, support, last):
    monkeypatch.setattr(processor, "window_characters", 110)
    model.config.filter_prompt = False
    summary = "- wake at three.\n- keep a sleep diary. Client. Football, job and diary."
    rows = tag_rows(model, processor, [{"turns": SESSION, "summary": summary}])
    examples = sorted(writer_examples(model, processor, rows, window_support=support), key=lambda e: e.prompt.sentences)
    targets = ["- wake at three.", f"- keep a sleep diary. Client.{last}"]
    assert [example.target_ids for example in examples] == list(map(processor.target_ids, targets))


def test_an_anchor_over_several_sentences_finds_the_one_restated():
    fact = {"anchor": [{"turn": 1, "start": 0, "end": 60}], "text": "Client reports a job change."}
    dialogue = Dialogue.from_turns(SESSION)
    assert dialogue.sentences[anchored_sentence(dialogue, fact)].text == "It started when my job changed."


def test_a_turn_without_a_component_is_ignored(processor):
    turns = [SESSION[0] | {"component": 0}, SESSION[1] | {"component": None}, SESSION[2]]
    example = tagger_training.labelled_dialogue({"turns": turns}, processor.encoder_tokenizer)
    assert example["component_labels"].tolist() == [0, IGNORED, IGNORED]


def test_passages_keep_each_label_with_its_tokens(model, processor):
    whole = tagger_training.labelled_dialogue({"turns": ROW["turns"] * 6, "facts": [FACT]}, processor.encoder_tokenizer)
    parts = list(tagger_training.passages(whole))
    states = [model.tagger(**tagger_training.collate([example])).turn_states[0] for example in [whole, *parts]]

    assert len(parts) > 1
    torch.testing.assert_close(torch.cat(states[1:]), states[0])
    for key in tagger_training.LABELS:
        assert torch.cat([part[key] for part in parts]).tolist() == whole[key].tolist()


@pytest.mark.parametrize("rate", [0.25, 0.5, 0.8])
def test_the_threshold_keeps_the_share_asked_for(rate):
    scores = [float(score) for score in range(100)]
    assert sum(score > threshold_for(scores, rate) for score in scores) == 100 * rate


def test_shipping_stores_the_tagger_once_and_keeps_the_weights(backbones, tmp_path):
    consum = thin("consum", backbones)
    systems = {"consum": consum, "piece": assemble(counselsum.PieceModel, backbones["piece"], {}, consum[0])}
    for name, (model, processor) in (systems | {"unrelated": thin("piece", backbones)}).items():
        counselsum.CounselingPipeline(model=model, processor=processor).save_pretrained(tmp_path / name, thin=True)

    with pytest.raises(ValueError, match="different taggers"):
        ship([tmp_path / "consum", tmp_path / "unrelated"], tmp_path / "shipped")
    ship([tmp_path / name for name in systems], tmp_path / "shipped")

    for name, (model, _) in systems.items():
        assert not any(key.startswith(PARTS) for key in load_file(tmp_path / "shipped" / name / "model.safetensors"))
        AutoModel.from_pretrained(tmp_path / "shipped" / name).save_pretrained(tmp_path / "resaved" / name)
        loaded = AutoModel.from_pretrained(tmp_path / "resaved" / name)
        torch.testing.assert_close(loaded.state_dict(), model.state_dict(), atol=1e-3, rtol=1e-3)


def test_a_label_lands_on_its_sentence_and_the_rest_of_its_turn_is_no_negative(processor):
    [example] = screen_examples(ROW, processor.checker_tokenizer)
    assert example.topics[:, TOPICS.index("phq9_3")].tolist() == [0, 0, 1, IGNORED, 0, 0, 0, 0]
    assert (example.statuses != IGNORED).sum() == 1


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Client denies drinking.", "Client reports drinking."),
        ("Client might quit.", "Client agreed to quit."),
        ("Client stopped sertraline.", "Client started sertraline."),
        ("Client is tired.", None),
    ],
)
def test_a_minimal_edit_changes_one_thing(true, false):
    assert falsified(true, random.Random(0)) == false
