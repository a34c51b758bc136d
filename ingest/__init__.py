"""From files and feeds to articles in the graph."""
