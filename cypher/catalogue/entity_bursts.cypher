// When did attention to someone burst, and over what? The highest scores come first.
:param {name: 'Victor Kaldren', limit: 20};
MATCH (:Entity {name: $name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
MATCH (entity)<-[:SAME_AS*0..1]-()<-[:INVOLVES]-(burst:Burst)
RETURN DISTINCT burst.id AS burst, burst.first_day AS day, burst.score AS score, burst.headline AS headline
ORDER BY score DESC, day, burst LIMIT toInteger($limit);
