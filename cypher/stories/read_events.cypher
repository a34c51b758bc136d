// The events of $ids, each with what links it to others: its names, and the first terms of its leading articles.
UNWIND $ids AS id
MATCH (event:Event {id: id})
WITH event ORDER BY event.start, event.digest
RETURN event.id AS id, event.digest AS digest, event.title AS title, event.start AS start, event.end AS end,
  event.phrases AS phrases, event.entities AS entities, event.importance AS importance,
  COLLECT { MATCH (article)-[:REPORTS]->(event) RETURN article.key } AS keys,
  COLLECT { MATCH (event)<-[:REPORTS]-()-[:FROM]->(source) RETURN DISTINCT source.name } AS sources,
  COLLECT {
    MATCH (article)-[link:REPORTS]->(event) WHERE link.rank < $articles
    RETURN left(article.terms, $characters) ORDER BY link.rank
  } AS leads
