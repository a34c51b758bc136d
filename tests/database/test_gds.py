from contextlib import closing
from itertools import combinations

import numpy as np
import pytest
from support import cypher, values

from newsloom.core.errors import DatabaseError
from newsloom.cypher.gds import louvain, with_projection

PROJECTIONS = "CALL gds.graph.list() YIELD graphName RETURN graphName"


def test_weights_decide_and_isolated_nodes_stand_alone(workspace):
    source, target = np.array(list(combinations([1, 2, 4, 5], 2))).T
    weight = np.where(source + target == 6, 10, 0.1)
    assert louvain(workspace.graph, 7, source, target, weight)[:, -1].tolist() == [0, 1, 2, 3, 2, 1, 6]
    assert values(workspace, PROJECTIONS) == set()


def test_no_edges(workspace):
    assert louvain(workspace.graph, 3, [], [], []).tolist() == [[0], [1], [2]]
    assert louvain(workspace.graph, 0, [], [], []).shape == (0, 1)


def test_levels_nest_and_the_order_of_edges_does_not_matter(workspace):
    random = np.random.default_rng(0)
    source, target = np.nonzero(np.triu(random.random((300, 300)) < 0.02, 1))
    weight, order = random.random(len(source)), random.permutation(len(source))
    levels = louvain(workspace.graph, 300, source, target, weight)
    assert np.array_equal(levels, louvain(workspace.graph, 300, target[order], source[order], weight[order]))
    assert levels.shape[1] > 1
    assert np.array_equal(levels[levels[:, 0], -1], levels[:, -1])
    assert louvain(workspace.graph, 300, source, target, weight, max_levels=1).shape == (300, 1)


def test_a_projection_is_dropped_after_an_error(workspace):
    with pytest.raises(DatabaseError):
        with_projection(workspace.graph, [0], [1], [1], lambda transaction, _: transaction.run_text("wrong"))
    assert values(workspace, PROJECTIONS) == set()


def test_only_the_projections_of_departed_commands_are_dropped(workspace):
    with closing(workspace.database.connect()) as other:
        kept = {f"{other.connection.agent}/1", "the user's own"}
        for name in [*kept, "newsloom/departed/1"]:
            with other.driver.session() as session:
                session.run("RETURN gds.graph.project($name, 0, 1)", name=name).consume()
        louvain(workspace.graph, 2, [0], [1], [1])
        left = values(workspace, PROJECTIONS)
        for name in kept:
            cypher(workspace, "CALL gds.graph.drop($name, false) YIELD graphName RETURN 1", name=name)
    assert left == kept
