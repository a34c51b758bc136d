// Raise the graph's revision, and stamp it on the $days whose articles changed.
MATCH (graph:Newsloom {key: 'newsloom'})
SET graph.revision = graph.revision + 1
WITH graph
UNWIND $days AS date
MERGE (day:Day {date: date})
SET day.revision = graph.revision
