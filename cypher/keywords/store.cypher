// Store the $keywords and $hyperedges of the event $id, unless its articles have changed meanwhile.
// analytics/keywords/rows.py builds the parameters, which refer to $terms by position.
MATCH (event:Event {id: $id}) WHERE event.digest = $digest
SET event.keyword_digest = $digest, event.keyword_basis = $basis, event.keyword_revision = $revision
// So that a removal, which redoes the analyses that have findings, sweeps these too.
MERGE (:Analysis {name: 'keywords'})
WITH event
CALL () {
  UNWIND $terms AS key
  MERGE (term:Term {key: key})
  RETURN collect(term) AS terms
}
CALL (event, terms) {
  UNWIND $keywords AS row
  CREATE (event)-[:HAS_KEYWORD]->(keyword:Keyword)
  SET keyword = row.properties
  WITH keyword, row
  UNWIND row.words AS word
  WITH keyword, terms[word[0]] AS term, word[1] AS parts
  CREATE (keyword)-[link:MADE_OF]->(term)
  SET link = parts
}
CALL (event, terms) {
  UNWIND $hyperedges AS row
  CREATE (event)-[:HAS_HYPEREDGE]->(hyperedge:Hyperedge {kind: row.kind, weight: row.weight})
  WITH hyperedge, row
  CALL (hyperedge, row) {
    MATCH (:Article {key: row.article})-[:HAS_SENTENCE]->(sentence {index: row.sentence})
    CREATE (hyperedge)-[:STANDS_FOR]->(sentence)
  }
  UNWIND row.words AS word
  WITH hyperedge, terms[word[0]] AS term, word
  CREATE (hyperedge)-[:CONNECTS {lang: word[1], flow: word[2]}]->(term)
}
