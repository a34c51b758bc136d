// The entities whose names hold $name, whatever its case and full stops: the closest and commonest first.
WITH replace(toLower($name), '.', '') AS wanted
MATCH (entity:Entity)
WITH entity, wanted, replace(toLower(entity.name), '.', '') AS plain WHERE plain CONTAINS wanted
RETURN entity.name AS name
ORDER BY entity.name = $name DESC, plain = wanted DESC, entity.articles DESC, name LIMIT 20
