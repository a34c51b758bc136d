// The number of changes that the articles have seen.
MATCH (graph:Newsloom {key: 'newsloom'})
RETURN graph.revision AS revision
