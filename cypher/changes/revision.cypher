// The number of changes that the articles have seen, and the digest of the last analysis's settings.
MATCH (graph:Newsloom {key: 'newsloom'})
RETURN graph.revision AS revision, graph.settings AS settings
