// The multilingual vectors that the entities with these $names already have.
UNWIND $names AS name
MATCH (entity:Entity {name: name}) WHERE entity.name_vector IS NOT NULL
RETURN collect([name, entity.name_vector]) AS vectors
