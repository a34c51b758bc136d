// What an event is described from: each article's headline, first sentences and resolved entities.
UNWIND $keys AS key
MATCH (article:Article {key: key})
RETURN key, article.title AS title, article.text AS text, article.tokens AS tokens, article.terms AS terms,
  article.sentence_bounds AS sentence_bounds,
  COLLECT {
    MATCH (article)-[mention:MENTIONS]->(entity)
    OPTIONAL MATCH (entity)-[:SAME_AS]->(same)
    WITH coalesce(same.name, entity.name) AS name, coalesce(same.type, entity.type) AS type, sum(mention.count) AS count
    RETURN [name, count, type]
  } AS entities
