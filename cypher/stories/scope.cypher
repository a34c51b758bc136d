// The ids of the stories that overlap one of $spans, and of their events and all others that start in one.
// A workspace of up to $few events is taken whole.
WITH COUNT { (:Event) } <= $few AS whole
WITH whole, COLLECT {
  MATCH (story:Story) WHERE whole OR any(span IN $spans WHERE story.end >= span[0] AND story.start <= span[1])
  RETURN story
} AS stories
RETURN [story IN stories | story.id] AS stories, COLLECT {
  MATCH (event:Event) WHERE whole OR any(span IN $spans WHERE span[0] <= event.start <= span[1])
  RETURN event.id AS id
  UNION
  UNWIND stories AS story
  MATCH (event)-[:PART_OF]->(story)
  RETURN event.id AS id
} AS events
