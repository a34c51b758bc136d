// The rows of the articles with these $keys, in their order, with the user's $columns.
// Of several inputs that gave an article, the first to be read is named.
UNWIND $keys AS key
MATCH (article:Article {key: key})
WITH article, head([(article)-[:REPORTS]->(event) | event]) AS event,
  head([(article)-[:COPY_OF]->(original) | original]) AS original
RETURN article {.id, .title, .text, .url, .lang, .tags, .published, .precision, .day, .date_origin, .key, .digest} AS article,
  head([(article)-[:FROM]->(source) | source.name]) AS source,
  [column IN $columns | article['column.' + column]] AS columns,
  event.id AS event, event.title AS event_title,
  head([(event)-[:PART_OF]->(story) | [story.id, story.title]]) AS story,
  original.id AS original, original.key AS original_key,
  head(COLLECT {
    MATCH (article)-[read:READ_FROM]->(input)
    RETURN [input.name, read.position] ORDER BY input.first_seen, input.name
  }) AS place
