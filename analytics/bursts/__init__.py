"""Entity bursts: peaks in the co-occurrence networks of calendar blocks, described by their KeyGraphs."""
