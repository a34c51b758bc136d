// The bursts that overlap $since to $until and hold an article of $within, the highest first. Null narrows nothing.
// A burst ranks by the part of it that is within.
CALL () {
  UNWIND $within AS key
  MATCH (:Article {key: key})-[:IN_BURST]->(burst)
  RETURN burst, 1.0 * count(*) AS matched
  UNION ALL
  WITH 1 AS one WHERE $within IS NULL
  MATCH (burst:Burst)
  RETURN burst, null AS matched
}
WITH burst, coalesce(matched / burst.article_count, 1) AS part
WHERE ($since IS NULL OR burst.last_day >= $since) AND ($until IS NULL OR burst.first_day <= $until)
WITH burst, burst.block IN ['day', 'week'] AS whole_days
ORDER BY burst.score * part DESC, burst.start, burst.id
LIMIT coalesce($limit, 2000000000)
RETURN burst.id AS id,
  CASE WHEN whole_days THEN burst.first_day ELSE burst.start END AS start,
  CASE WHEN whole_days THEN burst.last_day ELSE burst.end END AS end,
  burst.score AS score, burst.headline AS headline, burst.entities AS entities, burst.phrases AS phrases,
  COLLECT { MATCH (article)-[link:IN_BURST]->(burst) RETURN article.id ORDER BY link.rank } AS articles,
  burst.detected AS detected, burst.source_count AS source_count,
  COLLECT { MATCH (burst)-[link:OVERLAPS]->(event) RETURN event.id ORDER BY link.articles DESC, event.id } AS events
