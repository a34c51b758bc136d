// For each of $requests, an entity's weighted degree and number of originals in each block of $seconds.
// All the names of the entity count. stream.cypher explains the sum, and blocks start at $origin.
UNWIND range(0, size($requests) - 1) AS number
WITH number, $requests[number] AS request
CALL (request) {
  MATCH (:Entity {name: request.name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
  MATCH (entity)<-[:SAME_AS*0..1]-()<-[mention:MENTIONS]-(article:Article)
  WHERE article.day >= request.since AND article.day <= request.until
  WITH article, mention
  WHERE article.date_origin <> 'first_seen' AND NOT EXISTS { (article)-[:COPY_OF]->() }
  WITH article, mention, datetime({datetime: article.published, timezone: $zone}) AS local
  WITH toInteger(floor(toFloat(local.epochSeconds + local.offsetSeconds - $origin) / $seconds)) AS block,
    sum((article.entity_count - 2.0) * mention.count / article.mention_count + 1) AS degree,
    count(DISTINCT article) AS articles
  RETURN collect(block * $seconds + $origin) AS starts, collect(degree) AS degrees, collect(articles) AS articles
}
RETURN starts, degrees, articles ORDER BY number
