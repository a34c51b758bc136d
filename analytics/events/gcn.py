"""A two-layer graph convolutional network, trained to reconstruct the links of its graph."""

import os
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from types import ModuleType

import numpy as np
import torch
from torch.nn.functional import normalize, softplus

from newsloom.analytics.vectors import Floats, Indices

HIDDEN, OUTPUT = 64, 64
EPOCHS = 8
LEARNING_RATE = 0.01
LINKS_PER_EPOCH = 512
SHARPNESS = 5.0
"""Turns a cosine into the logit of a link."""

Aggregate = Callable[[torch.Tensor], torch.Tensor]
"""Multiplies node features by D^-1/2 (A + I) D^-1/2."""


def convolve(features: Floats, source: Indices, target: Indices) -> tuple[Floats, list[float]]:
    """Return the nodes' unit vectors after training (equation 8), and each epoch's loss."""
    # Sums split over threads round differently with their number.
    torch.set_num_threads(1)
    random = torch.Generator().manual_seed(0)
    build = dgl_aggregate if find_spec("dgl") else torch_aggregate
    aggregate = build(len(features), source, target)
    inputs = aggregate(torch.from_numpy(features.astype(np.float32)))
    weights = [_initial(features.shape[1], HIDDEN, random), _initial(HIDDEN, OUTPUT, random)]
    links = torch.from_numpy(np.stack([source, target]).astype(np.int64))

    def forward() -> torch.Tensor:
        return normalize(aggregate(torch.relu(inputs @ weights[0])) @ weights[1])

    losses = []
    for _ in range(EPOCHS):
        loss = _reconstruction_loss(forward(), links, random)
        _descend(weights, loss)
        losses.append(loss.item())
    with torch.no_grad():
        return forward().numpy(), losses


def dgl_aggregate(node_count: int, source: Indices, target: Indices) -> Aggregate:
    dgl = _import_dgl()
    ends, scale = _normalised_edges(node_count, source, target)
    graph = dgl.graph((ends[0], ends[1]), num_nodes=node_count)
    return lambda features: scale * dgl.ops.copy_u_sum(graph, scale * features)


def torch_aggregate(node_count: int, source: Indices, target: Indices) -> Aggregate:
    """The same product, for the platforms on which DGL has no wheel."""
    ends, scale = _normalised_edges(node_count, source, target)
    shape = (node_count, node_count)
    matrix = torch.sparse_coo_tensor(ends, torch.ones(ends.shape[1]), shape, check_invariants=True).coalesce()
    return lambda features: scale * torch.sparse.mm(matrix, scale * features)


@cache
def _import_dgl() -> ModuleType:
    # Unless it is told its backend, DGL prints a notice and writes ~/.dgl.
    os.environ.setdefault("DGLBACKEND", "pytorch")
    import dgl

    module: ModuleType = dgl
    return module


def _normalised_edges(node_count: int, source: Indices, target: Indices) -> tuple[torch.Tensor, torch.Tensor]:
    """The entries of A + I, and the diagonal of D^-1/2 as a column."""
    loops = np.arange(node_count)
    ends = np.stack([np.concatenate([source, target, loops]), np.concatenate([target, source, loops])])
    scale = np.bincount(ends[0]).astype(np.float32) ** -0.5
    return torch.from_numpy(ends.astype(np.int64)), torch.from_numpy(scale[:, None])


def _initial(inputs: int, outputs: int, random: torch.Generator) -> torch.Tensor:
    return torch.randn(inputs, outputs, generator=random).div(inputs**0.5).requires_grad_()


def _reconstruction_loss(nodes: torch.Tensor, links: torch.Tensor, random: torch.Generator) -> torch.Tensor:
    """Cross-entropy of a sample of links against as many random pairs."""
    source, target = links[:, torch.randint(links.shape[1], (LINKS_PER_EPOCH,), generator=random)]
    stranger = torch.randint(len(nodes), (LINKS_PER_EPOCH,), generator=random)
    first, linked, unlinked = nodes.index_select(0, torch.cat([source, target, stranger])).chunk(3)
    positive, negative = (first * linked).sum(1), (first * unlinked).sum(1)
    return (softplus(-SHARPNESS * (positive - 0.5)) + softplus(SHARPNESS * (negative - 0.5))).mean()


def _descend(weights: list[torch.Tensor], loss: torch.Tensor) -> None:
    """A gradient step of fixed length. torch.optim would import the compiler, which takes seconds."""
    gradients = torch.autograd.grad(loss, weights)
    with torch.no_grad():
        for weight, gradient in zip(weights, gradients, strict=True):
            weight.sub_(LEARNING_RATE * gradient / (gradient.square().mean().sqrt() + 1e-12))
