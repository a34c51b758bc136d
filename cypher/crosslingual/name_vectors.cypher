// The multilingual vectors that the entities with these $names (null for all) already have.
CALL () {
  UNWIND $names AS name
  MATCH (entity:Entity {name: name})
  RETURN entity
  UNION ALL
  WITH 1 AS one WHERE $names IS NULL
  MATCH (entity:Entity)
  RETURN entity
}
WITH entity WHERE entity.name_vector IS NOT NULL
RETURN collect([entity.name, entity.name_vector]) AS vectors
