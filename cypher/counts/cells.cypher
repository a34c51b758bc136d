// The articles with these $keys, or all for null, that have one of the $sources and $languages and a day from $since
// to $until, counted by the start of their $unit of time, their source if $by_source, and their $properties.
CALL () {
  UNWIND $keys AS key
  MATCH (article:Article {key: key})
  RETURN article
  UNION ALL
  WITH 1 AS one WHERE $keys IS NULL
  MATCH (article:Article)
  RETURN article
}
WITH article, head([(article)-[:FROM]->(source) | source.name]) AS source,
  NOT EXISTS { (article)-[:COPY_OF]->() } AS original
WHERE ($since IS NULL OR article.day >= $since) AND ($until IS NULL OR article.day <= $until)
  AND ($languages IS NULL OR article.lang IN $languages) AND ($sources IS NULL OR source IN $sources)
  AND (original OR $reprints)
RETURN CASE WHEN $unit IS NOT NULL AND article.day IS NOT NULL THEN date.truncate($unit, article.day) END AS period,
  CASE WHEN $by_source THEN source END AS source, [name IN $properties | article[name]] AS properties,
  count(*) AS articles, sum(toInteger(original)) AS originals
