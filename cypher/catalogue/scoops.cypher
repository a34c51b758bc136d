// Which outlets tend to be first? Of the events that at least `sources` outlets reported, how many each had
// before all others, and on how many it shared first place, as first_to_report judges it.
:param {sources: 3, since: '2025-06-01', until: '2025-06-30', articles: null, limit: 20};
MATCH (event:Event) WHERE event.start <= date($until) AND event.end >= date($since)
  AND ($articles IS NULL // A third of its articles must match: one passing mention is not enough.
    OR 3 * COUNT { (event)<-[:REPORTS]-(report) WHERE report.key IN $articles } >= COUNT { (event)<-[:REPORTS]-() })
CALL (event) {
  MATCH (event)<-[:REPORTS]-(article)-[:FROM]->(source)
  WITH source, min(article.published) AS earliest,
    min(article.published + duration({seconds: CASE article.precision WHEN 'day' THEN 86399 ELSE 0 END})) AS latest
  WITH collect({source: source, earliest: earliest}) AS outlets, min(latest) AS certain
  RETURN outlets, [outlet IN outlets WHERE outlet.earliest <= certain | outlet.source] AS leaders
}
WITH outlets, leaders WHERE size(outlets) >= $sources
UNWIND outlets AS outlet
RETURN outlet.source.name AS source, sum(toInteger(leaders = [outlet.source])) AS first,
  sum(toInteger(size(leaders) > 1 AND outlet.source IN leaders)) AS joint_first, count(*) AS events
ORDER BY first DESC, joint_first DESC, events, source LIMIT toInteger($limit);
