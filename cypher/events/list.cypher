// The events that overlap $since to $until, the most important first.
// With an $id, the one that has it or had it before a merge. With $within, those that have an article
// with one of these keys, ranked by the share of their articles that have one. Null narrows nothing.
CALL () {
  UNWIND $within AS key
  MATCH (:Article {key: key})-[:REPORTS]->(event)
  RETURN event, count(*) AS matched
  UNION ALL
  WITH 1 AS one WHERE $within IS NULL
  MATCH (event:Event)
  RETURN event, event.article_count AS matched
}
WITH event, matched
WHERE ($since IS NULL OR event.end >= $since) AND ($until IS NULL OR event.start <= $until)
  AND ($id IS NULL OR event.id = $id OR $id IN event.former_ids)
WITH event, matched
ORDER BY event.importance * (1.0 * matched / event.article_count) DESC, event.article_count DESC, event.start, event.id
LIMIT coalesce($limit, 2000000000)
RETURN event.id AS id, event.title AS title, event.start AS start, event.end AS end,
  event.summary AS summary, event.phrases AS phrases, event.entities AS entities,
  COLLECT { MATCH (article)-[link:REPORTS]->(event) RETURN article.id ORDER BY link.rank } AS articles,
  event.importance AS importance, event.article_count AS article_count,
  event.original_count AS original_count, event.source_count AS source_count
