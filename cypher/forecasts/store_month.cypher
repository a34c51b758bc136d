// Replace what the month from $start was found to hold with these $patterns.
MERGE (month:Month {start: $start})
SET month.articles = $articles, month.support = $support, month.revision = $revision
WITH month
CALL (month) {
  MATCH (month)-[old:FOUND]->()
  DELETE old
}
UNWIND $patterns AS row
MERGE (pattern:Pattern {id: row.id})
ON CREATE SET pattern += row {.terms, .sources, .targets, .wording}
CREATE (month)-[:FOUND {support: row.support, wording: row.wording}]->(pattern)
