// How did each outlet headline an event?
:param {event: 'ebdeb940b87f4'};
MATCH (event:Event) WHERE event.id = $event OR $event IN event.former_ids
MATCH (event)<-[:REPORTS]-(article)
WITH article ORDER BY article.published, article.id, article.key
RETURN article.day AS day, head([(article)-[:FROM]->(source) | source.name]) AS source, article.lang AS lang,
  article.title AS title, head([(article)-[:COPY_OF]->(original) | original.id]) AS copy_of, article.id AS article;
