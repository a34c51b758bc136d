// What did one outlet leave out? The events that it did not report, even in a reprint, the most widely reported first.
// `its_articles` is how much it published on the event's days: with none, the workspace may just lack them.
:param {source: 'Halvenia Public Radio', since: '2025-06-01', until: '2025-06-30', articles: null, limit: 20};
MATCH (outlet:Source {name: $source})
WITH COLLECT { MATCH (outlet)<-[:FROM]-(article) RETURN article.day } AS days,
  COLLECT { MATCH (outlet)<-[:FROM]-()-[:REPORTS]->(event) RETURN DISTINCT event } AS reported
MATCH (event:Event) WHERE event.start <= date($until) AND event.end >= date($since)
  AND ($articles IS NULL // A third of its articles must match: one passing mention is not enough.
    OR 3 * COUNT { (event)<-[:REPORTS]-(report) WHERE report.key IN $articles } >= COUNT { (event)<-[:REPORTS]-() })
WITH days, event WHERE NOT event IN reported
WITH days, event ORDER BY event.source_count DESC, event.importance DESC, event.id LIMIT toInteger($limit)
RETURN event.id AS event, event.start AS start, event.title AS title, event.source_count AS sources,
  size([day IN days WHERE event.start <= day <= event.end]) AS its_articles;
