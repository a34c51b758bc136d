"""The weights of the method. The benchmark varies them; the product always uses the defaults."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Method:
    background: float = 0.7
    """lambda_B, the share of the words that the background model explains."""
    hindsight: float = 1.5
    """The vote of an article that recalls a day two or more days later. A report of the day has 1."""
    foresight: float = 0.25
    """The vote of an article that announces a day."""
    breakpoint: float = 0.5
    """The vote of a breakpoint."""
    damping: float = 0.25
    """A day's votes are divided by those of the weeks around it to this power, for the quiet phases."""
    signature: float = 2.0
    """The worth of a sentence's Jaccard similarity to the topic signature, beside its cosine to the day's."""
    same_cluster: float = 0.3
    """What is left of a sentence's score once its cluster has a sentence in the entry."""


FULL_METHOD = Method()
