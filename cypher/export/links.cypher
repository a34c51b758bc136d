// The articles with these $keys, in their order, and what each is linked to.
UNWIND $keys AS key
MATCH (article:Article {key: key})
RETURN key, article.id AS id, article.day AS day, article.lang AS lang, article.url AS url,
  CASE article.title WHEN '' THEN left(article.text, 100) ELSE article.title END AS label,
  head([(article)-[:FROM]->(source) | source.name]) AS source,
  head([(article)-[:COPY_OF]->(original) | original.key]) AS original,
  head([(article)-[:REPORTS]->(event) | event {.id, .title, .start, .end, .article_count}]) AS event,
  head([(article)-[:REPORTS]->()-[:PART_OF]->(story) | story {.id, .title, .start, .end, .article_count}]) AS story
