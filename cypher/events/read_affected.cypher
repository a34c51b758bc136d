// The events that overlap any of $spans, each a pair of dates, with the keys of their articles.
MATCH (event:Event)
WHERE any(span IN $spans WHERE event.start <= span[1] AND event.end >= span[0])
RETURN event.id AS id, event.former_ids AS former_ids,
  COLLECT { MATCH (article)-[:REPORTS]->(event) RETURN article.key } AS keys
ORDER BY id
