"""The GPU path, on random weights, with no download. `pytest tests/test_cuda.py -s` also prints the throughput.

On CUDA, the networks have the shipped sizes. Each test also runs on the CPU with tiny ones, which checks its own code.
"""

import copy
import time
from pathlib import Path

import pytest
import torch
from tiny import SESSION, build_model, new_parts, tag, writer_inputs
from torch.overrides import TorchFunctionMode
from transformers import AutoConfig, AutoModel, AutoProcessor, BatchEncoding, pipeline

import counselsum
from counselsum.pipelines.train_run import ARCHITECTURES
from counselsum.training.assembly import assemble
from counselsum.training.recipe import Recipe
from counselsum.training.train import train

CUDA = pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA device"))
# The error's norm over the CPU's float32 result's. cuDNN's recurrent layers use TF32, which has 10 bits.
TOLERANCES = {torch.float32: 5e-3, torch.bfloat16: 0.1}
STATEMENT = "Client reports waking at three most nights."
EXAMPLE = Path(__file__).parents[1] / "examples" / "session.txt"


@pytest.fixture(scope="module", params=["cpu", CUDA])
def device(request):
    return request.param


@pytest.fixture(scope="module", params=list(ARCHITECTURES))
def system(request, device, processor):
    """A model in float32 on the CPU, and its processor."""
    torch.manual_seed(0)
    if device == "cpu":
        return build_model(request.param), processor
    folder = counselsum.checkpoint(request.param)
    model = AutoModel.from_config(AutoConfig.from_pretrained(folder, thin=False, shared_weights=None)).eval()
    if request.param == "piece":  # at zero, the planner would add nothing
        torch.nn.init.normal_(model.planner.output.weight, std=0.02)
    return model, AutoProcessor.from_pretrained(folder)


@pytest.fixture(params=list(TOLERANCES), ids=str)
def dtype(request):
    return request.param


@pytest.fixture
def placed(system, device, dtype):
    return copy.deepcopy(system[0]).to(device, dtype)


def on_device(inputs, model):
    return BatchEncoding(dict(inputs)).to(model.device)


@torch.no_grad()
def outputs(model, processor):
    [tags] = tag(model, processor, SESSION)
    windows = on_device(processor.screen_inputs(processor.dialogue(SESSION)), model)
    del windows["by_client"]
    pairs = on_device(processor.verifier_inputs([SESSION[1]["text"]], [STATEMENT]), model)
    found = {
        "tagger": tags.turn_states,
        "filter": torch.tensor(tags.knowledge_scores),
        "picker": torch.tensor(tags.fact),
        "screen": model.screen(**windows).status_logits,
        "verifier": model.verifier(**pairs).kind_logits,
        "writer": model(**on_device(writer_inputs(model, processor, SESSION, [2], STATEMENT), model)).logits,
    }
    return {part: values.float().cpu() for part, values in found.items()}


def test_every_part_agrees_with_the_cpu(system, placed, dtype):
    model, processor = system
    expected, found = outputs(model, processor), outputs(placed, processor)
    errors = {part: ((found[part] - values).norm() / values.norm()).item() for part, values in expected.items()}
    assert all(error < TOLERANCES[dtype] for error in errors.values()), errors


def test_a_training_step_changes_the_writer_where_it_is(system, placed, device, dtype, tmp_path):
    placed.requires_grad_(False).unfreeze_writer(layers=1)
    before = {name: weight.clone() for name, weight in placed.named_parameters() if weight.requires_grad}
    splits = {"train": [{"turns": SESSION, "summary": "The patient stopped going to football."}]}

    # With `rate_decay` there is no warm-up, whose first step has a rate of 0.
    train(placed, system[1], splits, Recipe(max_steps=1, backbone_rate=1e-3, rate_decay=1), tmp_path)

    after = dict(placed.named_parameters())
    assert any(not torch.equal(after[name], weight) for name, weight in before.items())
    assert all(after[name].isfinite().all() for name in before)
    assert {(weight.device.type, weight.dtype) for weight in after.values()} == {(device, dtype)}


class Transfers(TorchFunctionMode):
    """Counts the calls that copy between the host and a device. With no device, it counts those that would."""

    def __init__(self, device):
        super().__init__()
        self.device, self.count = device, 0

    def __torch_function__(self, function, types, arguments=(), options=None):
        result = function(*arguments, **options or {})
        name = getattr(function, "__name__", "")
        if name in ("cpu", "tolist", "item", "__bool__", "__int__", "__float__", "__index__"):
            self.count += arguments[0].device.type == self.device and (self.device != "cpu" or name[:2] != "__")
        elif name in ("to", "cuda"):
            self.count += result.device != arguments[0].device
        elif name in ("tensor", "as_tensor"):
            self.count += not result.is_cpu
        return result


def test_tagging_and_screening_transfer_nothing_for_each_turn(system, device):
    model, processor = copy.deepcopy(system[0]).to(device), system[1]
    model.config.update({"risk_threshold": 1.0, "mention_threshold": 1.0})

    def transfers(turns):
        with Transfers(device) as counted:
            tag(model, processor, turns)
            model.mentions(**on_device(processor.screen_inputs(processor.dialogue(turns)), model))
        return counted.count

    assert 0 < transfers(SESSION * 50) < transfers(SESSION) + 50  # for 294 more turns


def test_throughput(system, placed, device, dtype):
    sessions, tokens = (32, 24) if device == "cuda" else (2, 2)
    notes = counselsum.CounselingPipeline(
        model=placed, processor=system[1], device=device, dtype=dtype, generate_kwargs={"max_new_tokens": tokens}
    )
    notes(SESSION)
    start = time.perf_counter()
    records = notes([EXAMPLE] * sessions)
    rate = sessions / (time.perf_counter() - start)
    hardware = torch.cuda.get_device_name() if device == "cuda" else "tiny networks on the CPU"
    print(f"\n{placed.config.model_type}, {dtype}, {hardware}: {rate:.2f} notes a second")
    assert len(records) == sessions and all(record["summary_text"] for record in records)


@pytest.fixture(scope="module", params=list(ARCHITECTURES))
def checkpoints(request, tmp_path_factory, backbones):
    folder = tmp_path_factory.mktemp("checkpoints")
    model, processor = assemble(ARCHITECTURES[request.param], backbones[request.param], new_parts(backbones))
    notes = counselsum.CounselingPipeline(model=model, processor=processor, device="cpu", dtype=model.dtype)
    notes.save_pretrained(folder / "thin", thin=True)
    notes.save_pretrained(folder / "full")
    return folder


@pytest.mark.parametrize("form", ["thin", "full"])
def test_a_checkpoint_loads_where_it_is_asked_to(checkpoints, form, device, dtype):
    best = getattr(torch.accelerator.current_accelerator(check_available=True), "type", "cpu")
    places = [{"device": device}, {"device_map": device}, {"device_map": {"": device}}]
    for place, expected in [*((place, device) for place in places), ({}, best), ({"device_map": "auto"}, best)]:
        notes = pipeline("counseling-summarization", str(checkpoints / form), dtype=dtype, **place)
        assert {(weight.device.type, weight.dtype) for weight in notes.model.parameters()} == {(expected, dtype)}
        assert notes(SESSION, generate_kwargs={"max_new_tokens": 2})[0]["summary_text"]


def test_a_model_is_not_split_among_devices(checkpoints):
    with pytest.raises(ValueError, match="one device"):
        AutoModel.from_pretrained(checkpoints / "thin", device_map={"tagger": "cpu", "lm": "disk"})
