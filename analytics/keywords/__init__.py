"""Keywords by a random walk on a hypergraph of words, sentences and translations."""
