import pytest
import torch
from tiny import CAUSAL, SESSION, build_model, new_parts, tag, writer_inputs
from transformers import AutoModel

import counselsum
from counselsum.padding import GROUP_TOKENS, length_groups
from counselsum.pipelines.train_run import ARCHITECTURES
from counselsum.training.assembly import assemble

PICKS = [0, 3, 7]
TARGET = "Client reports stopped going to football."
DECODING = {"max_new_tokens": 8, "min_new_tokens": 8, "do_sample": False}


@pytest.fixture(params=["consum", *CAUSAL])
def model(request):
    return build_model(request.param)


def test_a_dialogue_is_tagged_the_same_alone_and_in_a_batch(architecture, processor):
    model = build_model(architecture)
    long_turn = [{"speaker": "client", "text": "I wake at three most nights. " * 60}]
    sessions = [SESSION[:3], SESSION * 90, long_turn, [*SESSION[:2], {"speaker": "therapist", "text": ""}]]
    for session, together in zip(sessions, tag(model, processor, *sessions), strict=True):
        [alone] = tag(model, processor, session)
        assert (together.components, together.kept) == (alone.components, alone.kept)
        for field in ("knowledge_scores", "fact", "key", "turn_states", "word_states"):
            torch.testing.assert_close(getattr(together, field), getattr(alone, field), atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("turns", [SESSION[1:2], [SESSION[2]] * 4], ids=["one turn", "all filler"])
def test_loss_and_gradients_are_finite(model, processor, turns):
    with torch.no_grad():
        model.tagger.filler[-1].bias[1] = model.tagger.component.classify[-1].bias[3] = 100
    loss = model(**writer_inputs(model, processor, turns, [0], TARGET)).loss
    loss.backward()
    gradients = [weight.grad for weight in model.parameters() if weight.grad is not None]
    assert loss.isfinite() and gradients and all(gradient.isfinite().all() for gradient in gradients)


def test_length_groups_hold_every_row_once_however_long():
    lengths = torch.tensor([3, 2 * GROUP_TOKENS, 40, 41, GROUP_TOKENS + 1])
    groups = length_groups(torch.arange(lengths.max()) < lengths[:, None])
    assert [(rows.tolist(), length) for rows, length in groups] == [
        ([1], 2 * GROUP_TOKENS),
        ([4], GROUP_TOKENS + 1),
        ([3, 2], 41),
        ([0], 3),
    ]


@pytest.mark.parametrize("writer", CAUSAL)
def test_an_untrained_piece_equals_its_backbone(processor, writer):
    model = build_model(writer, awake=False)
    inputs = writer_inputs(model, processor, SESSION, [3])
    assert torch.equal(model(**inputs).logits, model.lm(inputs["input_ids"]).logits)


@pytest.mark.parametrize("writer", CAUSAL)
def test_the_plan_changes_the_logits(processor, writer):
    model = build_model(writer)
    inputs = writer_inputs(model, processor, SESSION, [3])
    other = inputs | {"turn_states": torch.randn_like(inputs["turn_states"])}
    assert not torch.allclose(model(**inputs).logits, model(**other).logits, atol=1e-2)


@pytest.mark.parametrize("writer", CAUSAL)
def test_later_tokens_never_change_earlier_logits(processor, writer):
    model = build_model(writer)
    inputs = writer_inputs(model, processor, SESSION, [3])
    before = model(**inputs).logits
    inputs["input_ids"][0, -3:] = 9
    after = model(**inputs).logits
    torch.testing.assert_close(after[:, :-3], before[:, :-3])
    assert not torch.allclose(after[:, -3:], before[:, -3:])


def test_the_loss_is_over_the_target_alone_however_it_is_padded(model, processor):
    alone = torch.stack([model(**writer_inputs(model, processor, SESSION, [pick], TARGET)).loss for pick in PICKS])
    inputs = writer_inputs(model, processor, SESSION, PICKS, TARGET)
    torch.testing.assert_close(model(**inputs).loss, alone.mean())
    inputs.pop("logits_to_keep", None)
    torch.testing.assert_close(model(**inputs).loss, alone.mean())


@pytest.mark.parametrize("beams", [1, 3])
def test_cached_and_uncached_decoding_agree(model, processor, beams):
    inputs = writer_inputs(model, processor, SESSION, PICKS)
    cached, uncached = (
        model.write(1, **inputs, **{"max_new_tokens": 8}, num_beams=beams, use_cache=use) for use in (True, False)
    )
    assert [draft.token_ids for draft in cached] == [draft.token_ids for draft in uncached]
    assert [draft.confidence for draft in cached] == pytest.approx([draft.confidence for draft in uncached], abs=1e-4)


@pytest.mark.parametrize("beams", [1, 3])
def test_a_padded_batch_decodes_like_single_runs(model, processor, beams):
    def decode(picks):
        inputs = writer_inputs(model, processor, SESSION, picks)
        return model.generate(**inputs, **DECODING, num_beams=beams)[:, -8:].tolist()

    assert decode(PICKS) == [decode([pick])[0] for pick in PICKS]


def test_rows_that_finish_early_leave_the_batch_without_changing_a_draft(processor):
    model = build_model("consum")
    for weight in model.lm.parameters():
        torch.nn.init.normal_(weight, std=0.5)
    inputs = writer_inputs(model, processor, SESSION, range(8)) | {"max_new_tokens": 12}
    lengths = set()
    for end in {token for draft in model.write(1, **inputs) for token in draft.token_ids}:
        shrinking, stock = model.write(end, **inputs), model.write(end, **inputs, use_cache=True)
        assert [(d.token_ids, d.finished) for d in shrinking] == [(d.token_ids, d.finished) for d in stock]
        assert [d.confidence for d in shrinking] == pytest.approx([d.confidence for d in stock], abs=1e-4)
        lengths.add(len({len(draft.token_ids) for draft in stock}))
    assert max(lengths) > 1


@pytest.mark.parametrize("decoding", [{}, {"num_beams": 3, "repetition_penalty": 5.0}])
def test_a_drafts_confidence_is_its_mean_log_probability(model, processor, decoding):
    inputs = writer_inputs(model, processor, SESSION, [3])
    [draft] = model.write(1, **inputs, **decoding, max_new_tokens=5)
    forced = processor.batch_prompts(inputs["input_ids"].tolist(), model.config, [draft.token_ids])
    assert draft.confidence == pytest.approx(-model(**inputs | forced).loss.item(), abs=1e-4)


def test_a_full_model_reloads_exactly(model, processor, tmp_path):
    model.save_pretrained(tmp_path)
    reloaded = AutoModel.from_pretrained(tmp_path)
    outputs = (one(**writer_inputs(one, processor, SESSION, PICKS, TARGET)).logits for one in (model, reloaded))
    assert torch.equal(*outputs)


@pytest.fixture
def thin(architecture, backbones):
    model, _ = assemble(ARCHITECTURES[architecture], backbones[architecture], new_parts(backbones))
    for weight in model.parameters():
        if weight.requires_grad:
            torch.nn.init.normal_(weight, std=0.1)
    return model


def test_a_thin_model_reloads_exactly_and_merges_into_a_full_one(thin, processor, tmp_path):
    def logits(model):
        return model(**writer_inputs(model, processor, SESSION, PICKS, TARGET)).logits

    expected = logits(thin)
    thin.save_pretrained(tmp_path / "thin")
    thin.merge_adapters().save_pretrained(tmp_path / "full")

    assert torch.equal(logits(AutoModel.from_pretrained(tmp_path / "thin")), expected)
    full = AutoModel.from_pretrained(tmp_path / "full")
    assert not any("lora" in name for name in full.state_dict())
    torch.testing.assert_close(logits(full), expected, atol=1e-4, rtol=1e-4)


def test_a_thin_model_takes_a_dtype_and_ablations_at_load(thin, tmp_path):
    thin.save_pretrained(tmp_path)
    model = AutoModel.from_pretrained(tmp_path, dtype=torch.bfloat16, masked_components=["RT"])
    assert {weight.dtype for weight in model.parameters()} == {torch.bfloat16}
    assert model.config.masked_components == ["RT"]
    assert type(thin).from_pretrained(tmp_path, use_knowledge_filter=False).config.use_knowledge_filter is False


def test_a_thin_checkpoint_never_loses_weights_silently(thin, tmp_path):
    whole = thin.state_dict()
    thin.save_pretrained(tmp_path, state_dict={name: whole[name] for name in whole if "lora_B" not in name})
    with pytest.raises(OSError, match="lacks"):
        AutoModel.from_pretrained(tmp_path)

    thin.lm.requires_grad_(True)
    with pytest.raises(ValueError, match="merge_adapters"):
        thin.save_pretrained(tmp_path)


DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU"))]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16])
def test_a_note_is_written_in_any_precision(architecture, processor, device, dtype):
    model = build_model(architecture)
    notes = counselsum.CounselingPipeline(model=model.to(dtype), processor=processor, device=device)
    assert notes(SESSION, generate_kwargs={"max_new_tokens": 3})[0]["statements"]


@pytest.mark.parametrize(
    "fields",
    [
        {"fusion": "loose"},
        {"masked_components": ["XX"]},
        {"knowledge_layer": 7},
        {"thin": True},
        {"graph_window": 0},
        {"use_domain_knowledge": False, "use_structural_knowledge": False},
    ],
)
def test_a_bad_setting_fails_at_construction_by_name(fields):
    with pytest.raises(Exception, match=next(iter(fields))):
        counselsum.PieceConfig(**fields)
