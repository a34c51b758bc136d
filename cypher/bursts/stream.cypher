// The originals of the days $since to $until, each with what it adds to its entities' weighted degrees.
// An edge weighs S(i) + S(j), and the significances S of an article's n entities sum to 1, so entity i
// gains (n - 2) S(i) + 1 and no pair need be expanded.
// An article dated only by its arrival may be years old, so it is no evidence of a burst.
MATCH (article:Article)
WHERE article.day >= $since AND article.day <= $until
  AND article.date_origin <> 'first_seen' AND NOT EXISTS { (article)-[:COPY_OF]->() }
CALL (article) {
  WITH article.entity_count - 2.0 AS others, article.mention_count AS mentions
  MATCH (article)-[mention:MENTIONS]->(entity)
  WITH entity.name AS name, mention.count AS count, mention.type AS type, others, mentions
  RETURN collect(name) AS names, collect(count) AS counts, collect(type = 'person') AS people,
    collect(others * count / mentions + 1) AS degrees
}
WITH *, datetime({datetime: article.published, timezone: $zone}) AS local
RETURN article.key AS key, local.epochSeconds + local.offsetSeconds AS time,
  coalesce(head([(article)-[:FROM]->(source) | source.name]), '') AS source,
  EXISTS {
    MATCH (article)-[:READ_FROM]->(input)
    MATCH (feed:Feed {address: input.name}) WHERE article.published < feed.added
  } AS backlog,
  names, counts, people, degrees
