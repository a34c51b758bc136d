// The latest change is nothing to the $analyses, so those that had caught up before it still have.
MATCH (graph:Newsloom {key: 'newsloom'})
MATCH (analysis:Analysis) WHERE analysis.name IN $analyses AND analysis.revision = graph.revision - 1
SET analysis.revision = graph.revision
