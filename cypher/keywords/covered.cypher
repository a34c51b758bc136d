// The ids of the events that the articles with these $keys report.
UNWIND $keys AS key
MATCH (:Article {key: key})-[:REPORTS]->(event)
RETURN collect(DISTINCT event.id) AS ids
