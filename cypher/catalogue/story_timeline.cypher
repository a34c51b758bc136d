// What are a story's turning points? Its stored timeline, with the article behind each sentence.
// Only the leading stories have one stored: `newsloom timeline ID` makes that of any.
:param {story: 's072a5556b7ea'};
MATCH (story:Story) WHERE story.id = $story OR $story IN story.former_ids
MATCH (story)-[:HAS_ENTRY]->(entry)-[quote:QUOTES]->()<-[:HAS_SENTENCE]-(article)
RETURN entry.date AS day, quote.text AS sentence, head([(article)-[:FROM]->(source) | source.name]) AS source,
  article.id AS article
ORDER BY day, quote.position;
