// Give each variant of $links its new name, or none, and have its events described again.
// An alias of the settings can give a name that no article has written. One of those, $unwritten, lasts while a variant does.
CALL () {
  UNWIND $links AS link
  MATCH (variant:Entity {name: link[0]})
  CALL (variant) {
    MATCH (variant)-[old:SAME_AS]->()
    DELETE old
  }
  CALL (variant, link) {
    WITH link WHERE link[1] IS NOT NULL
    MERGE (entity:Entity {name: link[1]})
    ON CREATE SET entity.type = variant.type, entity.articles = 0, entity.votes = [0, 0, 0]
    CREATE (variant)-[:SAME_AS]->(entity)
  }
  MATCH (variant)<-[:MENTIONS]-(:Article)-[:REPORTS]->(event)
  WITH DISTINCT event
  SET event.renamed = true
}
UNWIND $unwritten AS name
MATCH (unused:Entity {name: name, articles: 0}) WHERE NOT EXISTS { (unused)<-[:SAME_AS]-() }
DETACH DELETE unused
