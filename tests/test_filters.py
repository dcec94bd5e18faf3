import bert_score
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny import SESSION, build_model, tag
from transformers import AutoModel

import counselsum
from counselsum import dialogue_encoding
from counselsum.knowledge_filter import fuse

TEXTS = [turn["text"] for turn in SESSION]


def lexicon_scores(model, processor, texts, lexicons):
    tokenizers = processor.tokenizer, processor.encoder_tokenizer, processor.checker_tokenizer
    processor = counselsum.CounselingProcessor(*tokenizers, lexicons=lexicons)
    inputs = processor([processor.dialogue([{"speaker": "client", "text": text} for text in texts])])
    encoded = model.tagger.encode_lexicons(
        *(inputs[f"lexicon_{k}"] for k in ("input_ids", "attention_mask", "special_tokens_mask"))
    )
    dialogue = {key: value for key, value in inputs.items() if not key.startswith(("lexicon", "word"))}
    return model.tagger(**dialogue, lexicons=encoded).lexicon_scores[0].detach()


def test_bertscore_is_one_on_itself_and_symmetric(processor):
    scores = lexicon_scores(build_model("consum"), processor, TEXTS, TEXTS)
    torch.testing.assert_close(scores.diagonal(), torch.ones(len(TEXTS)))
    torch.testing.assert_close(scores, scores.T)
    assert scores.min() < 0.9


def test_bertscore_matches_the_reference_library(processor, backbones):
    model = build_model("consum")
    model.tagger.encoder = AutoModel.from_pretrained(backbones["encoder"])
    pairs = [(text, lexicon) for text in TEXTS for lexicon in processor.lexicons]

    # Unbatched, because the library masks padding with 0, which beats a negative cosine.
    *_, expected = bert_score.score(
        *map(list, zip(*pairs, strict=True)), model_type=backbones["encoder"], num_layers=1, batch_size=1
    )

    scores = lexicon_scores(model, processor, TEXTS, processor.lexicons)
    torch.testing.assert_close(scores.flatten(), expected, atol=1e-4, rtol=0)


def test_the_end_of_a_long_turn_is_scored(processor):
    model, padding = build_model("consum"), "today " * 3 * dialogue_encoding.WINDOW_TOKENS
    without, with_words = lexicon_scores(model, processor, [padding, padding + "no energy"], ["no energy"])
    assert with_words > without


def test_fusion_truth_tables():
    filler, off_lexicon = torch.tensor([[False, False, True, True], [False, True, False, True]])
    assert fuse(filler, off_lexicon, "literal").tolist() == [True, True, True, False]
    assert fuse(filler, off_lexicon, "strict").tolist() == [True, False, False, False]


FILTERING = build_model("consum")


def kept(filler, scores, components=None, **fields):
    defaults = {"fusion": "strict", "knowledge_threshold": 6.0, "use_knowledge_filter": True, "masked_components": None}
    FILTERING.config.update(defaults | fields)
    rows = (filler, components or [0] * len(filler), scores, [True] * len(filler))
    return FILTERING.filter(*(torch.tensor([row]) for row in rows))[0].tolist()


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.tuples(st.booleans(), st.floats(0, 9)), max_size=8), st.floats(0, 9), st.floats(0, 9))
def test_strict_lies_within_literal_and_a_higher_threshold_keeps_no_more(turns, one, other):
    filler, scores = map(list, zip((False, 10.0), *turns, strict=True))  # one always survives, so no fallback
    low, high = sorted([one, other])

    def within(smaller, larger):
        return all(b or not a for a, b in zip(smaller, larger, strict=True))

    assert within(*(kept(filler, scores, fusion=rule, knowledge_threshold=low) for rule in ("strict", "literal")))
    for rule in ("strict", "literal"):
        assert within(*(kept(filler, scores, fusion=rule, knowledge_threshold=phi) for phi in (high, low)))


def test_a_score_at_the_threshold_is_irrelevant():
    assert kept([False, False], [6.0, 6.5]) == [False, True]


def test_the_best_utterance_is_kept_when_nothing_survives():
    assert kept([True, True, True], [1.0, 3.0, 2.0]) == [False, True, False]


def test_the_ablations():
    assert kept([False, True], [0.0, 9.0], use_knowledge_filter=False, fusion="literal") == [True, False]
    assert kept([False] * 3, [9.0] * 3, [0, 1, 2], masked_components=["SH", "RT"]) == [False, True, False]


@pytest.mark.parametrize(("pooling", "pool"), [("sum", torch.sum), ("max", torch.amax)])
def test_the_nine_scores_are_pooled_as_configured(processor, pooling, pool):
    model = build_model("consum", knowledge_pooling=pooling)
    expected = pool(lexicon_scores(model, processor, TEXTS, processor.lexicons), dim=1)
    assert len(processor.lexicons) == 9
    assert tag(model, processor, SESSION)[0].knowledge_scores == pytest.approx(expected.tolist())
