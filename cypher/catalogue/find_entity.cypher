// Which people, places and organisations have this text in their names?
// `articles` counts those that use that very name; `same_as` is the name under which the other queries list it.
:param {text: 'kaldren', limit: 20};
WITH toLower($text) AS wanted
MATCH (entity:Entity) WHERE entity.name IS NOT NULL AND toLower(entity.name) CONTAINS wanted
RETURN entity.name AS name, entity.type AS type, entity.articles AS articles,
  head([(entity)-[:SAME_AS]->(main) | main.name]) AS same_as
ORDER BY articles DESC, name LIMIT toInteger($limit);
