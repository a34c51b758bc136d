// Which outlet had an event first? Each outlet's first article on it, in order.
// Outlets share a place unless one was certainly earlier: a date without a time can be any time of that day.
// An event also holds its run-up, so narrow it with a search to see who first had one fact.
:param {event: 'ebdeb940b87f4', articles: null};
MATCH (event:Event) WHERE event.id = $event OR $event IN event.former_ids
MATCH (event)<-[:REPORTS]-(article)-[:FROM]->(source) WHERE $articles IS NULL OR article.key IN $articles
WITH source, article, article.published + duration({seconds: CASE article.precision WHEN 'day' THEN 86399 ELSE 0 END}) AS latest
ORDER BY article.published, article.key
WITH source, collect(article)[0] AS article, min(latest) AS latest
WITH collect({source: source.name, article: article, latest: latest}) AS firsts
UNWIND firsts AS first
WITH firsts, first, first.article AS article
RETURN 1 + size([rival IN firsts WHERE rival.latest < article.published]) AS place, first.source AS source,
  CASE article.precision WHEN 'day' THEN article.day ELSE article.published END AS published,
  EXISTS { (article)-[:COPY_OF]->() } AS reprint, article.title AS title, article.id AS article
ORDER BY place, source;
