// Keep the multilingual vector of each name.
UNWIND $vectors AS row
MATCH (entity:Entity {name: row[0]})
SET entity.name_vector = row[1]
