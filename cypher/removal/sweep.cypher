// Delete those of the $terms, $entities and $sources that no article supports any more.
// An entity with variants is left to entities/store.cypher, which has their events described again.
CALL () {
  UNWIND $terms AS key
  MATCH (term:Term {key: key}) WHERE NOT EXISTS { (term)<-[:CONTAINS|CONNECTS]-() }
  DETACH DELETE term
}
CALL () {
  UNWIND $entities AS name
  MATCH (entity:Entity {name: name}) WHERE entity.articles = 0 AND NOT EXISTS { (entity)<-[:SAME_AS]-() }
  DETACH DELETE entity
}
CALL () {
  UNWIND $sources AS name
  MATCH (source:Source {name: name}) WHERE NOT EXISTS { (source)<-[:FROM]-() }
  DETACH DELETE source
}
