"""The int8 copy that writes notes on a CPU, on networks just wide enough to get one."""

import pickle

import pytest
import torch
from tiny import SESSION, TOKENS, build_tokenizer, new_parts, writer_inputs
from torch import nn
from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM, LlamaConfig, T5Config, pipeline

import counselsum
from counselsum.inference import InferenceCopy
from counselsum.int8 import Int8Linear, has_int8_kernels
from counselsum.training.assembly import assemble

pytestmark = pytest.mark.skipif(not has_int8_kernels(), reason="This CPU writes in float32.")
WIDTH = 256


@pytest.fixture
def wide(architecture, backbones, tmp_path):
    """A thin model with trained-looking adapters, and its processor."""
    if architecture == "consum":
        sizes = {"d_model": WIDTH, "d_kv": 64, "d_ff": 2 * WIDTH, "num_layers": 1, "num_heads": 4}
        config = T5Config(**TOKENS, **sizes, feed_forward_proj="gated-gelu", decoder_start_token_id=0)
        writer, model_class = AutoModelForSeq2SeqLM.from_config(config), counselsum.ConSumModel
    else:
        sizes = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_hidden_layers": 1, "num_attention_heads": 4}
        config = LlamaConfig(**TOKENS, **sizes, tie_word_embeddings=True)
        writer, model_class = AutoModelForCausalLM.from_config(config).bfloat16(), counselsum.PieceModel
    writer.save_pretrained(tmp_path / "writer")
    build_tokenizer("$A").save_pretrained(tmp_path / "writer")
    model, processor = assemble(model_class, str(tmp_path / "writer"), new_parts(backbones), support_threshold=0.0)
    for name, weight in model.lm.named_parameters():
        if "lora_B" in name:
            nn.init.normal_(weight, std=0.05)
    return model, processor


@torch.no_grad()
def logits(model, processor):
    return model(**writer_inputs(model, processor, SESSION, [1, 2], "client reports the week")).logits


def error(found, expected):
    return ((found - expected).norm() / expected.norm()).item()


@torch.no_grad()
def test_a_few_huge_channels_do_not_drown_the_rest():
    layer, states = nn.Linear(1024, 64), torch.randn(2, 5, 1024)
    states[..., 7] = 60
    layer.weight[:, 7] = 0
    assert error(Int8Linear(layer, layer.weight.split(24))(states), layer(states)) < 0.05  # 0.14 unrotated


@torch.no_grad()
def test_each_token_is_rounded_on_its_own_scale():
    layer, states = nn.Linear(WIDTH, 8), torch.randn(3, WIDTH) * torch.tensor([[1.0], [1e4], [0.0]])
    fast = Int8Linear(layer, [layer.weight])
    assert torch.allclose(fast(states)[0], fast(states[:1])[0], atol=1e-6)
    assert torch.allclose(fast(states)[2], layer.bias)


def test_the_copy_agrees_with_the_model_and_leaves_it_as_it_was(wide):
    model, processor = wide
    before = logits(model, processor)
    fast = InferenceCopy().of(model)
    assert any(isinstance(layer, Int8Linear) for layer in fast.lm.modules())
    assert 0 < error(logits(fast, processor), before) < 0.05
    assert torch.equal(logits(model, processor), before)
    assert fast.config is model.config


@pytest.mark.parametrize("whole_writer", [False, True])
def test_the_copy_follows_training(wide, whole_writer):
    model, processor = wide
    if whole_writer:
        model.unfreeze_writer()
    copies = InferenceCopy()
    stale = copies.of(model)
    assert copies.of(model) is stale
    before = logits(model, processor)

    model(**writer_inputs(model, processor, SESSION, [1], "client reports")).loss.backward()
    torch.optim.AdamW(model.lm.parameters(), lr=0.02, fused=True).step()
    after = logits(model, processor)
    assert error(logits(copies.of(model), processor), after) < 0.05 < error(before, after)


def test_a_note_does_not_depend_on_the_sessions_beside_it(wide):
    model, processor = wide
    notes = counselsum.CounselingPipeline(model=model, processor=processor, generate_kwargs={"max_new_tokens": 6})
    totals = []
    together = notes([SESSION, SESSION[3:]], progress=lambda done, total: totals.append(total))
    assert together == notes(SESSION) + notes(SESSION[3:]) and len(totals) == 2


def test_an_export_writes_the_same_note_and_a_named_dtype_is_kept(wide, tmp_path):
    model, processor = wide
    arguments = {"generate_kwargs": {"max_new_tokens": 6}}
    notes = counselsum.CounselingPipeline(model=model, processor=processor, **arguments)
    record = notes(SESSION)
    notes.save_pretrained(tmp_path / "export")
    exported = pipeline("counseling-summarization", model=tmp_path / "export", **arguments)
    assert exported(SESSION) == record
    assert torch.equal(logits(exported.runner, processor), logits(notes.runner, processor))

    exact = pipeline("counseling-summarization", model=tmp_path / "export", dtype=torch.float32)
    assert exact.runner is exact.model
    assert exported.runner is not exported.model
    assert pickle.loads(pickle.dumps(exported))(SESSION) == record
