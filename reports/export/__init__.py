"""Articles, findings and subgraphs as files for other programs."""
