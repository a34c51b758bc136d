// The events that overlap any of $spans, each a pair of dates, or hold one of $keys, with the keys of their articles.
CALL () {
  MATCH (event:Event)
  WHERE any(span IN $spans WHERE event.start <= span[1] AND event.end >= span[0])
  RETURN event
  UNION
  UNWIND $keys AS key
  MATCH (:Article {key: key})-[:REPORTS]->(event)
  RETURN event
}
RETURN event.id AS id, event.former_ids AS former_ids,
  COLLECT { MATCH (article)-[:REPORTS]->(event) RETURN article.key } AS keys
ORDER BY id
