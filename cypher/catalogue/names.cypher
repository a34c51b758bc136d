// Under which names does someone appear, in this language and in others?
:param {name: 'Victor Kaldren'};
MATCH (:Entity {name: $name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
MATCH (entity)-[:TRANSLATES*0..1]-(main)<-[:SAME_AS*0..1]-(named)
RETURN DISTINCT named.name AS name,
  CASE WHEN named = entity THEN 'main' WHEN main = entity THEN 'variant' ELSE 'translation' END AS kind,
  named.articles AS articles
ORDER BY articles DESC, name;
