// Store a batch of analysed articles; ingest/rows.py builds the parameters.
// Each distinct term and entity is merged once, and the articles refer to it by position.
CALL () {
  UNWIND $terms AS key
  MERGE (term:Term {key: key})
  RETURN collect(term) AS terms
}
CALL () {
  UNWIND $votes AS row
  MATCH (entity:Entity {name: row[0]})
  RETURN collect(entity) AS entities
}
CALL (entities) {
  UNWIND $abbreviations AS row
  WITH entities[row[0]] AS entity, row[1] AS short
  WITH entity, collect(short) AS shorts, coalesce(entity.abbreviations, []) AS known
  WITH entity, known, [short IN shorts WHERE NOT short IN known] AS new WHERE new <> []
  SET entity.abbreviations = known + new
}
UNWIND $articles AS row
CALL (row) {
  MERGE (article:Article {key: row.properties.key})
  WITH article, coalesce(article.first_seen, datetime()) AS first_seen,
       CASE WHEN row.supplement THEN properties(article) ELSE {} END AS kept
  SET article = kept
  SET article += row.properties, article.first_seen = first_seen
  SET article.id = coalesce(article.id, article.key)
  RETURN article
}
CALL (article, row) {
  WITH row WHERE row.source IS NOT NULL
  MERGE (source:Source {name: row.source})
  CREATE (article)-[:FROM]->(source)
}
CALL (article, row, terms) {
  WITH row.terms AS indices, row.positions AS all_positions
  UNWIND range(0, size(indices) - 1) AS i
  WITH terms[indices[i]] AS term, all_positions[i] AS positions
  CREATE (article)-[:CONTAINS {count: size(positions), positions: positions}]->(term)
}
CALL (article, row, entities) {
  UNWIND row.entities AS named
  WITH entities[named[0]] AS entity, named
  CREATE (article)-[:MENTIONS {type: named[1], count: named[2]}]->(entity)
  RETURN collect(entity) AS named
}
CALL (article, row, named) {
  UNWIND row.sentences AS s
  CREATE (article)-[:HAS_SENTENCE]->(sentence:Sentence {index: s[0], paragraph: s[1], start: s[2], text: s[3]})
  WITH sentence, s
  UNWIND s[4] AS mention
  WITH sentence, named[mention[0]] AS entity, mention
  CREATE (sentence)-[:MENTIONS {start: mention[1], text: mention[2]}]->(entity)
}
