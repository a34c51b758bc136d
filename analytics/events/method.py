"""The switches of the ablation study."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Method:
    """Which stages run. The product runs them all."""

    gcn: bool = True
    """Without it, phrase nodes are compared by their embeddings as they are."""
    time: bool = True
    """Without it, no edge of either graph is weighed by time."""
    phrase_graph: bool = True
    article_graph: bool = True
    """Without it, each article starts in its strongest phrase community, as in the paper."""
    selection: bool = True
    """Without it, Louvain's communities are the events."""


FULL_METHOD = Method()
