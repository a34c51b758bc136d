// The keys of the articles of the event $id.
MATCH (article)-[:REPORTS]->(:Event {id: $id})
RETURN article.key AS key
