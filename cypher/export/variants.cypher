// The other names of each entity that has some.
MATCH (variant:Entity)-[:SAME_AS]->(entity)
WITH entity, variant ORDER BY variant.articles DESC, variant.name
RETURN entity.name AS name, collect(variant.name) AS variants
