import os
import subprocess
import sys
from importlib.util import find_spec
from itertools import combinations

import numpy as np
import pytest
import torch

from newsloom.analytics.events import gcn

needs_dgl = pytest.mark.skipif(not find_spec("dgl"), reason="DGL has no wheel for this platform")

# Five cliques of six nodes, and one node alone.
SOURCE, TARGET = np.array([pair for c in range(0, 30, 6) for pair in combinations(range(c, c + 6), 2)]).T
FEATURES = np.random.default_rng(0).normal(size=(31, 128)).astype(np.float32)


@pytest.mark.parametrize("build", [gcn.torch_aggregate, pytest.param(gcn.dgl_aggregate, marks=needs_dgl)])
def test_aggregation_is_the_normalised_adjacency(build):
    source, target = SOURCE[::2], TARGET[::2]
    adjacency = np.eye(31)
    adjacency[source, target] = adjacency[target, source] = 1
    degrees = adjacency.sum(axis=0)
    expected = adjacency / np.sqrt(np.outer(degrees, degrees)) @ FEATURES
    assert build(31, source, target)(torch.from_numpy(FEATURES)).numpy() == pytest.approx(expected, abs=1e-5)


def test_training_lowers_the_loss_and_separates_the_cliques():
    vectors, losses = gcn.convolve(FEATURES, SOURCE, TARGET)
    assert losses[-1] < 0.8 * losses[0]
    assert vectors[0] @ vectors[1] > 0.9 > 0.3 > vectors[0] @ vectors[6]


@needs_dgl
def test_training_ends_the_same_without_dgl(monkeypatch):
    with_dgl, _ = gcn.convolve(FEATURES, SOURCE, TARGET)
    monkeypatch.setattr(gcn, "find_spec", lambda _name: None)
    assert gcn.convolve(FEATURES, SOURCE, TARGET)[0] == pytest.approx(with_dgl, abs=1e-3)


@needs_dgl
def test_dgl_prints_nothing_and_writes_nothing(tmp_path):
    code = "from newsloom.analytics.events import gcn; gcn._import_dgl()"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DGL")}
    environment |= {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, check=True)
    assert (done.stdout, done.stderr, list(tmp_path.iterdir())) == (b"", b"", [])
