// The bursts that have had no alert and are news: one of their articles was stored within $hours of its
// publication, and is no more than $hours older than the last look. A bare date stands for noon.
// A burst that took over half of an earlier alert's articles is that alert's burst under another id.
OPTIONAL MATCH (analysis:Analysis {name: 'bursts'})
WITH coalesce(analysis.alerted, $now) - duration({hours: $hours}) AS horizon
MATCH (burst:Burst)
WHERE burst.end >= horizon AND NOT EXISTS { (:Alert {id: burst.id}) }
CALL (burst) {
  MATCH (article)-[link:IN_BURST]->(burst)
  WITH article ORDER BY link.rank
  RETURN collect(article) AS articles, collect(article.key) AS keys
}
WITH burst, articles, keys
WHERE any(article IN articles WHERE any(
    time IN [article.published + duration({hours: CASE article.precision WHEN 'day' THEN 12 ELSE 0 END})]
    WHERE time >= horizon AND time + duration({hours: $hours}) >= article.first_seen
  ))
  AND NOT EXISTS {
    MATCH (alert:Alert)
    WHERE alert.raised >= burst.start - duration({days: 7})
      AND 2 * size([key IN alert.articles WHERE key IN keys]) >= size(alert.articles)
  }
RETURN burst.id AS id, burst.headline AS headline, burst.score AS score, burst.first_day AS first_day,
  burst.detected AS detected, burst.entities AS entities, burst.phrases AS phrases,
  burst.source_count AS source_count, keys,
  COLLECT {
    MATCH (burst)-[:INVOLVES]->()-[:SAME_AS*0..1]->()-[:TRANSLATES*0..1]-(main)
    MATCH (main)<-[:SAME_AS*0..1]-(entity)
    RETURN DISTINCT entity.name
  } AS names,
  [article IN articles[..$cited] | article {
    .id, .url, title: CASE article.title WHEN '' THEN left(article.text, 140) ELSE article.title END,
    source: head([(article)-[:FROM]->(source) | source.name])
  }] AS articles
ORDER BY detected, id
