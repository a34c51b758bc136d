// The $limit entities that the most articles of $keys mention, under any of their names.
// Each name has a group: the places in $keys of the articles that write it.
UNWIND range(0, size($keys) - 1) AS place
MATCH (:Article {key: $keys[place]})-[:MENTIONS]->(name)
WITH name, collect(place) AS places
OPTIONAL MATCH (name)-[:SAME_AS]->(same)
WITH coalesce(same, name) AS entity, name, places ORDER BY size(places) DESC, name.name
WITH entity, collect(name.name) AS names, collect(places) AS groups, sum(size(places)) AS mentions
ORDER BY mentions DESC, entity.name
LIMIT $limit
RETURN entity.name AS name, entity.type AS type, names, groups
