// The sentences of the stored timelines from $since to $until, the most important story first.
MATCH (story:Story)-[:HAS_ENTRY]->(entry)-[quote:QUOTES]->()<-[:HAS_SENTENCE]-(article)
WHERE ($since IS NULL OR entry.date >= $since) AND ($until IS NULL OR entry.date <= $until)
WITH * ORDER BY story.importance DESC, story.id, entry.date, quote.position
RETURN story.id AS story, story.title AS title, entry.date AS date, quote.text AS text, article.id AS article,
  head([(article)-[:FROM]->(source) | source.name]) AS source, article.url AS url, article.day AS published
