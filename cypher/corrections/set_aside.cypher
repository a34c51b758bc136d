// Make Excluded nodes of the stripped articles with these $keys, and unlink them from nodes with a $derived label.
// The links that a user has made stay.
UNWIND $keys AS key
MATCH (article:Article {key: key})
REMOVE article:Article
SET article:Excluded
WITH article
MATCH (article)-[link]-(other)
WHERE type(link) = 'COUNTERPART' OR any(label IN labels(other) WHERE label IN $derived)
DELETE link
