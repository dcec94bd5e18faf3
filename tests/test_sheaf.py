import pytest
import torch

from counselsum.sheaf import SheafConvolution, SheafEncoder, laplacian, normalized_laplacian

N, D = 6, 3


def maps_of(draw, n=N, window=1):
    return {k: tuple(draw(1, n - k, D).double() for _ in range(2)) for k in range(1, window + 1)}


def matrix(operator, maps, n=N):
    return operator(maps, torch.eye(n * D).double().view(1, n, D, n * D)).view(n * D, n * D)


def dense_coboundary(maps):
    rows = []
    for k, (earlier, later) in maps.items():
        for u in range(N - k):
            row = torch.zeros(D, N, D).double()
            row[:, u], row[:, u + k] = -earlier[0, u].diag(), later[0, u].diag()
            rows.append(row.flatten(1))
    return torch.cat(rows)


def chain_adjacency():
    upper = torch.ones(N - 1).double().diag(1)
    return upper + upper.T


@pytest.mark.parametrize("window", [1, 3])
def test_the_laplacian_is_the_coboundary_squared(window):
    maps = maps_of(torch.randn, window=window)
    sheaf, delta, x = matrix(laplacian, maps), dense_coboundary(maps), torch.randn(N * D).double()

    torch.testing.assert_close(sheaf, delta.T @ delta)
    torch.testing.assert_close(sheaf, sheaf.T)
    torch.testing.assert_close(x @ sheaf @ x, (delta @ x).square().sum())
    assert torch.linalg.eigvalsh(sheaf).min() > -1e-9


@pytest.mark.parametrize("window", [1, 3])
@pytest.mark.parametrize("scale", [0.1, 1, 30])
def test_the_normalized_spectrum_lies_in_zero_to_two(window, scale):
    delta = matrix(normalized_laplacian, maps_of(lambda *shape: scale * torch.randn(shape), window=window))
    spectrum = torch.linalg.eigvalsh(delta)
    assert spectrum.min() > -1e-9 and spectrum.max() < 2
    assert torch.linalg.matrix_norm(torch.eye(N * D) - delta, 2) <= 1 + 1e-9


def test_without_the_identity_a_chain_reaches_two():
    sheaf = matrix(laplacian, maps_of(torch.randn))
    scale = sheaf.diagonal().rsqrt().diag()
    assert torch.linalg.eigvalsh(scale @ sheaf @ scale).max().item() == pytest.approx(2)


def test_identity_maps_give_the_graph_laplacian_and_the_gcn():
    maps, adjacency, stalk = maps_of(torch.ones), chain_adjacency(), torch.eye(D).double()
    looped = adjacency + torch.eye(N)
    scale = looped.sum(1).rsqrt().diag()

    torch.testing.assert_close(matrix(laplacian, maps), torch.kron(adjacency.sum(1).diag() - adjacency, stalk))
    propagation = torch.eye(N * D) - matrix(normalized_laplacian, maps)
    torch.testing.assert_close(propagation, torch.kron(scale @ looped @ scale, stalk))


def test_invertible_maps_on_a_chain_leave_a_kernel_of_one_stalk():
    sheaf = matrix(laplacian, maps_of(lambda *shape: 0.5 + torch.rand(shape)))
    assert N * D - torch.linalg.matrix_rank(sheaf) == D


def test_orthogonal_maps_repeat_the_chains_spectrum():
    sheaf, adjacency = matrix(laplacian, maps_of(lambda *shape: torch.randn(shape).sign())), chain_adjacency()
    plain = torch.linalg.eigvalsh(adjacency.sum(1).diag() - adjacency)
    torch.testing.assert_close(torch.linalg.eigvalsh(sheaf), plain.repeat_interleave(D))


def test_one_utterance_has_no_laplacian():
    x = torch.randn(1, 1, D, 4)
    maps = SheafConvolution(D, 4, window=2).restriction_maps(x, torch.ones(1, 1, dtype=torch.bool))
    assert not normalized_laplacian(maps, x).any()


def test_the_convolution_is_equation_2():
    layer, x, mask = SheafConvolution(D, 4, window=1), torch.randn(1, N, D, 4), torch.ones(1, N, dtype=torch.bool)
    delta = matrix(normalized_laplacian, layer.restriction_maps(x, mask)).float()
    mixed = torch.kron(torch.eye(N), layer.mix_stalks.weight) @ x.view(N * D, 4) @ layer.mix_channels.weight.T
    torch.testing.assert_close(layer(x, mask).view(N * D, 4), ((torch.eye(N * D) - delta) @ mixed).relu())


def reach(function, x, node):
    changed = x.clone()
    changed[0, node] += torch.randn_like(x[0, node])
    moved = (function(changed) != function(x))[0].flatten(1).any(1)
    return (moved.nonzero() - node).abs().max()


@pytest.mark.parametrize("layers", [1, 2])
def test_a_change_travels_one_node_a_layer_with_fixed_maps_and_two_with_learned(layers):
    maps, mask = maps_of(torch.randn, n=13), torch.ones(1, 13, dtype=torch.bool)

    def diffuse(x):
        for _ in range(layers):
            x = x - normalized_laplacian(maps, x)
        return x

    encoder = SheafEncoder(5, 4, D, 8, layers, window=1)
    assert reach(diffuse, torch.randn(1, 13, D, 2).double(), 6) == layers
    assert layers < reach(lambda x: encoder(x, mask), 3 * torch.randn(1, 13, 5), 6) <= 2 * layers


def test_no_edge_touches_padding():
    mask = torch.tensor([[True, True, True, False, False]])
    for k, ends in SheafConvolution(D, 4, window=2).restriction_maps(torch.randn(1, 5, D, 4), mask).items():
        for end in ends:
            assert end[0].any(-1).tolist() == [u + k < 3 for u in range(5 - k)]
