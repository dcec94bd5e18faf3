import pytest
import torch
from tiny import build_model

from counselsum.planner import rotating_attention

H = 5
ALL = torch.ones(1, H, dtype=torch.bool)


@pytest.fixture
def streams():
    return torch.randn(1, 3, H), torch.randn(1, H, H), torch.randn(1, H, H)


def test_attention_is_equation_3_and_masked_keys_get_nothing(streams):
    queries, domain, _ = streams
    mask = torch.tensor([[True, True, False, True, False]])
    weights = rotating_attention(queries, domain, torch.eye(H)[None], mask)[0, :, :H]  # identity values show them

    torch.testing.assert_close(weights.sum(1), torch.ones(3))
    assert not weights[:, ~mask[0]].any()
    torch.testing.assert_close(weights[:, mask[0]], (queries[0] @ domain[mask].T / H**0.5).softmax(1))


def test_swapping_the_streams_swaps_the_halves(streams):
    queries, domain, structure = streams
    swapped = rotating_attention(queries, structure, domain, ALL)
    torch.testing.assert_close(rotating_attention(*streams, ALL), swapped.roll(H, dims=-1))


def test_permuting_both_streams_changes_nothing(streams):
    (queries, domain, structure), order = streams, torch.randperm(H)
    permuted = rotating_attention(queries, domain[:, order], structure[:, order], ALL)
    torch.testing.assert_close(permuted, rotating_attention(*streams, ALL))


def test_one_utterance_is_returned_for_every_query(streams):
    queries, domain, structure = streams[0], streams[1][:, :1], streams[2][:, :1]
    expected = torch.cat([structure, domain], dim=-1).expand(1, 3, -1)
    torch.testing.assert_close(rotating_attention(queries, domain, structure, ALL[:, :1]), expected)


ABLATIONS = [
    {},
    {"use_structural_knowledge": False},
    {"use_domain_knowledge": False},
    {"graph_window": 3, "sheaf_layers": 2},
]


@pytest.mark.parametrize("fields", ABLATIONS)
def test_a_dialogue_plans_the_same_alone_and_padded(fields):
    planner = build_model("piece", **fields).planner
    turns, words, hidden = torch.randn(3, 7, 16), torch.randn(3, 7, 16), torch.randn(3, 2, 24)
    lengths = [7, 4, 1]
    mask = torch.arange(7) < torch.tensor(lengths)[:, None]
    kept = mask & (torch.arange(7) % 3 != 1)

    together = planner(hidden, *planner.plan(turns, words, mask, kept))
    together.sum().backward()

    assert all(weight.grad.isfinite().all() for weight in planner.parameters())
    for row, n in enumerate(lengths):
        plan = planner.plan(*(tensor[row : row + 1, :n] for tensor in (turns, words, mask, kept)))
        torch.testing.assert_close(planner(hidden[row : row + 1], *plan)[0], together[row])


def test_a_dropped_utterance_reaches_the_structure_but_not_the_scaffolding():
    planner, turns, words = build_model("piece").planner, torch.randn(1, H, 16), torch.randn(1, H, 16)
    kept, changed = torch.tensor([[True, False, True, True, False]]), turns.clone()
    changed[0, 1] = torch.randn(16)
    (domain, structure), (new_domain, new_structure) = (
        planner.plan(states, words, ALL, kept)[0].chunk(2, dim=-1) for states in (turns, changed)
    )
    assert domain.shape[1] == 3
    assert torch.equal(domain, new_domain) and not torch.allclose(structure, new_structure)


@pytest.mark.parametrize(("field", "rows"), [("use_structural_knowledge", 2), ("use_domain_knowledge", H)])
def test_an_ablation_uses_the_other_stream_as_key_and_value(field, rows):
    planner = build_model("piece", **{field: False}).planner
    plan, _ = planner.plan(torch.randn(1, H, 16), torch.randn(1, H, 16), ALL, torch.arange(H)[None] < 2)
    assert plan.shape[1] == rows
    assert torch.equal(*plan.chunk(2, dim=-1))
