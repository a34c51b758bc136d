// The events that overlap any of $spans, each a pair of dates, hold one of $keys, or have an entity that is
// now called otherwise, with the keys of their articles.
CALL () {
  MATCH (event:Event)
  WHERE event.renamed OR any(span IN $spans WHERE event.start <= span[1] AND event.end >= span[0])
  RETURN event
  UNION
  UNWIND $keys AS key
  MATCH (:Article {key: key})-[:REPORTS]->(event)
  RETURN event
}
RETURN event.id AS id, event.former_ids AS former_ids,
  COLLECT { MATCH (article)-[:REPORTS]->(event) RETURN article.key } AS members
ORDER BY id
