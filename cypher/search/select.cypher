// The articles that match the $lucene query, have one of the $sources and $languages, and a day from $since to $until.
// Null narrows nothing. The first of these that is given leads to the candidates, and the rest filter them.
// The index's score counts only if the query is $worded: it may ask for nothing but entities.
WITH COLLECT { UNWIND $sources AS name MATCH (:Source {name: name})<-[:FROM]-(article) RETURN article } AS sourced,
  CASE
    WHEN $lucene IS NOT NULL THEN 'index'
    WHEN $sources IS NOT NULL THEN 'sources'
    WHEN coalesce($since, $until) IS NOT NULL THEN 'days'
    ELSE 'index'
  END AS lead
CALL (sourced, lead) {
  WITH lead WHERE lead = 'index'
  CALL db.index.fulltext.queryNodes('article_text', coalesce($lucene, '*:*')) YIELD node, score
  WITH node, score WHERE $sources IS NULL OR node IN sourced
  RETURN node AS article, CASE WHEN $worded THEN score ELSE 0.0 END AS score
  UNION ALL
  WITH sourced WHERE lead = 'sources'
  UNWIND sourced AS article
  RETURN article, 0.0 AS score
  UNION ALL
  WITH lead WHERE lead = 'days'
  MATCH (article:Article)
  WHERE coalesce($since, date('0001-01-01')) <= article.day <= coalesce($until, date('9999-12-31'))
  RETURN article, 0.0 AS score
}
WITH article, score
WHERE ($since IS NULL OR article.day >= $since) AND ($until IS NULL OR article.day <= $until)
  AND ($languages IS NULL OR article.lang IN $languages)
WITH CASE WHEN $order = 'best' AND $worded THEN score ELSE article.day END AS rank, collect([article, score]) AS tied
ORDER BY rank IS NULL, CASE $order WHEN 'oldest' THEN rank END, rank DESC
WITH collect(tied) AS ranks, sum(size(tied)) AS total
// Ties are broken only as far as the limit reaches.
CALL (ranks) {
  UNWIND ranks AS tied
  CALL (tied) {
    UNWIND tied AS pair
    RETURN pair
    ORDER BY pair[0].published.epochSeconds * CASE $order WHEN 'oldest' THEN 1 ELSE -1 END, pair[1] DESC, pair[0].digest
  }
  WITH pair LIMIT coalesce($limit, 2000000000)
  RETURN collect(pair[0].key) AS keys, collect(pair[1]) AS scores
}
RETURN keys, scores, total
