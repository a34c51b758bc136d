// For each of $wanted, the entity that has the first of its forms: all its names, and those of its translations.
UNWIND $wanted AS wanted
CALL (wanted) {
  UNWIND range(0, size(wanted.forms) - 1) AS place
  MATCH (:Entity {name: wanted.forms[place]})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
  RETURN entity ORDER BY place LIMIT 1
}
WITH wanted, entity,
  COLLECT {
    MATCH (entity)<-[:SAME_AS*0..1]-(variant) RETURN variant ORDER BY variant.articles DESC, variant.name
  } AS variants
RETURN wanted.typed AS typed, entity.name AS name, [variant IN variants | variant.name] AS variants,
  COLLECT {
    UNWIND variants AS variant
    MATCH (variant)-[:TRANSLATES]-()-[:SAME_AS*0..1]->(foreign)
    MATCH (foreign)<-[:SAME_AS*0..1]-(other) WHERE NOT other IN variants
    RETURN DISTINCT other.name AS name ORDER BY name
  } AS translations
