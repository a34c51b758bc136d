// The articles with these $keys, with the mentions in their first $sentences (null for all) as
// [offset, text, entity, type]. With $merged, an entity goes by the name that its variants share.
UNWIND $keys AS key
MATCH (article:Article {key: key})
RETURN key, article.id AS id, article.lang AS lang, article.title AS title, article.text AS text,
  article.tokens AS tokens, article.terms AS terms, article.sentence_bounds AS sentence_bounds,
  head(COLLECT { MATCH (article)-[:FROM]->(source) RETURN source.name }) AS source,
  COLLECT {
    MATCH (article)-[:HAS_SENTENCE]->(sentence) WHERE $sentences IS NULL OR sentence.index < $sentences
    MATCH (sentence)-[mention:MENTIONS]->(named)
    WITH sentence, mention, coalesce(CASE WHEN $merged THEN head([(named)-[:SAME_AS]->(same) | same]) END, named) AS entity
    RETURN [sentence.start + mention.start, mention.text, entity.name, entity.type]
  } AS mentions
