// Delete the keywords and hyperedges of the events with these $ids, with $orphans also those whose event
// is gone, and then the terms that only they used.
CALL () {
  UNWIND $ids AS id
  MATCH (event:Event {id: id})
  REMOVE event.keyword_digest, event.keyword_basis, event.keyword_revision
  WITH event
  MATCH (event)-[:HAS_KEYWORD|HAS_HYPEREDGE]->(node)
  RETURN node
  UNION
  WITH 1 AS one WHERE $orphans
  MATCH (node:Keyword|Hyperedge) WHERE NOT EXISTS { (node)<-[:HAS_KEYWORD|HAS_HYPEREDGE]-() }
  RETURN node
}
WITH collect(node) AS nodes
CALL (nodes) {
  UNWIND nodes AS node
  MATCH (node)-[:CONNECTS|MADE_OF]->(term)
  RETURN collect(DISTINCT term) AS terms
}
FOREACH (node IN nodes | DETACH DELETE node)
WITH terms
UNWIND terms AS term
WITH term WHERE NOT EXISTS { (term)--() }
DELETE term
