// Which events did only one outlet report?
:param {since: '2025-06-01', until: '2025-06-30', articles: null, limit: 20};
MATCH (event:Event) WHERE event.start <= date($until) AND event.end >= date($since)
  AND ($articles IS NULL // A third of its articles must match: one passing mention is not enough.
    OR 3 * COUNT { (event)<-[:REPORTS]-(report) WHERE report.key IN $articles } >= COUNT { (event)<-[:REPORTS]-() })
WITH event, COLLECT { MATCH (event)<-[:REPORTS]-()-[:FROM]->(source) RETURN DISTINCT source.name } AS sources
WHERE size(sources) = 1
RETURN event.id AS event, event.start AS start, event.title AS title, sources[0] AS source,
  event.article_count AS articles
ORDER BY articles DESC, start, event LIMIT toInteger($limit);
