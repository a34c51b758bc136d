// The events of the articles with these $keys, with the key and day of each member, the most representative first.
UNWIND $keys AS key
MATCH (:Article {key: key})-[:REPORTS]->(event:Event)
WITH DISTINCT event
RETURN COLLECT { MATCH (article:Article)-[link:REPORTS]->(event) RETURN [article.key, article.day] ORDER BY link.rank } AS members
ORDER BY event.id
