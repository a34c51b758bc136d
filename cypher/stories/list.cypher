// The stories with an event that overlaps $since to $until, and with an article among the keys $within,
// the most important first, by the part of each that is within. Null narrows nothing.
CALL () {
  UNWIND $within AS key
  MATCH (:Article {key: key})-[:REPORTS]->()-[:PART_OF]->(story)
  RETURN story, 1.0 * count(*) AS matched
  UNION ALL
  WITH 1 AS one WHERE $within IS NULL
  MATCH (story:Story)
  RETURN story, null AS matched
}
WITH story, coalesce(matched / story.article_count, 1) AS part
WHERE EXISTS {
  MATCH (event)-[:PART_OF]->(story)
  WHERE ($since IS NULL OR event.end >= $since) AND ($until IS NULL OR event.start <= $until)
}
WITH story ORDER BY story.importance * part DESC, story.start, story.id
LIMIT coalesce($limit, 2000000000)
RETURN story.id AS id, story.title AS title, story.start AS start, story.end AS end,
  story.phrases AS phrases, story.entities AS entities,
  COLLECT { MATCH (event)-[:PART_OF]->(story) RETURN event.id ORDER BY event.start, event.id } AS events,
  COLLECT {
    MATCH (article)-[link:REPORTS]->(event)-[:PART_OF]->(story)
    RETURN article.id ORDER BY event.start, event.id, link.rank
  } AS articles,
  story.importance AS importance, story.event_count AS event_count, story.article_count AS article_count,
  story.source_count AS source_count
