// The events of a report on $since to $until and on the articles $within (null for all), the leading first,
// with whether each is in more than one of $languages, and what it has stored.
CALL () {
  UNWIND $within AS key
  MATCH (:Article {key: key})-[:REPORTS]->(event)
  WITH event, count(*) AS articles
  RETURN event, toFloat(articles) / event.article_count AS share
  UNION ALL
  WITH 1 AS one WHERE $within IS NULL
  MATCH (event:Event)
  RETURN event, 1.0 AS share
}
WITH event, share WHERE ($since IS NULL OR event.end >= $since) AND ($until IS NULL OR event.start <= $until)
WITH event ORDER BY event.importance * share DESC, event.article_count DESC, event.start, event.id
RETURN collect([
  event.id,
  $languages <> [] AND COUNT {
    MATCH (article)-[:REPORTS]->(event) WHERE article.lang IN $languages RETURN DISTINCT article.lang
  } > 1,
  event.keyword_digest IS NOT NULL,
  EXISTS { (event)-[:HAS_HYPEREDGE]->() }
]) AS events
