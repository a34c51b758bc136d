// The ids of the stories that overlap $since to $until, and of their events and all others that start then.
// A workspace of up to $few events is taken whole.
WITH COUNT { (:Event) } <= $few AS whole
WITH whole, COLLECT {
  MATCH (story:Story) WHERE whole OR (story.end >= $since AND story.start <= $until)
  RETURN story
} AS stories
RETURN [story IN stories | story.id] AS stories, COLLECT {
  MATCH (event:Event) WHERE whole OR $since <= event.start <= $until
  RETURN event.id AS id
  UNION
  UNWIND stories AS story
  MATCH (event)-[:PART_OF]->(story)
  RETURN event.id AS id
} AS events
