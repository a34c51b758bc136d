// The articles with these $keys, in that order, with their text and where it mentions any of the $names.
WITH COLLECT { UNWIND $names AS name MATCH (entity:Entity {name: name}) RETURN entity } AS entities
UNWIND $keys AS key
MATCH (article:Article {key: key})
WITH article, entities, head([(article)-[:REPORTS]->(event) | event]) AS event
RETURN article {
    .id, .key, .title, .url, .lang, source: head([(article)-[:FROM]->(source) | source.name]),
    event: event.id, event_title: event.title, copy_of: head([(article)-[:COPY_OF]->(original) | original.id])
  } AS listed,
  article.text AS text, article.day AS day, CASE article.precision WHEN 'time' THEN article.published END AS time,
  CASE WHEN entities = [] THEN [] ELSE COLLECT {
    MATCH (article)-[:HAS_SENTENCE]->(sentence)-[mention:MENTIONS]->(entity) WHERE entity IN entities
    WITH sentence.start + mention.start AS start, mention
    RETURN [start, mention.text] ORDER BY start
  } END AS mentions
