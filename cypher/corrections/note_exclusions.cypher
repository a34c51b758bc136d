// Note on each article of $exclusions, each [key, id of the correction], what its record will need.
UNWIND $exclusions AS row
MATCH (article:Article {key: row[0]})
SET article.correction = row[1], article.source = head([(article)-[:FROM]->(source) | source.name])
