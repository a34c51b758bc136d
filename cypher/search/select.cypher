// The articles that match the $lucene query, have one of the $sources, mention one name from each list of $entities,
// and have a day from $since to $until and one of the $languages. Null narrows nothing.
// The first of these that is given leads to the candidates, and the rest filter them.
WITH [names IN $entities | COLLECT { UNWIND names AS name MATCH (named:Entity {name: name}) RETURN named }] AS entities,
  COLLECT { UNWIND $sources AS name MATCH (:Source {name: name})<-[:FROM]-(article) RETURN article } AS sourced,
  CASE
    WHEN $lucene IS NOT NULL THEN 'words'
    WHEN $sources IS NOT NULL THEN 'sources'
    WHEN $entities <> [] THEN 'entity'
    WHEN coalesce($since, $until) IS NOT NULL THEN 'days'
    ELSE 'all'
  END AS lead
CALL (entities, sourced, lead) {
  CALL (entities, sourced, lead) {
    WITH lead WHERE lead IN ['words', 'all']
    CALL db.index.fulltext.queryNodes('article_text', coalesce($lucene, '*:*')) YIELD node, score
    WITH node, score WHERE $sources IS NULL OR node IN sourced
    RETURN node AS article, CASE lead WHEN 'words' THEN score ELSE 0.0 END AS score
    UNION ALL
    WITH sourced WHERE lead = 'sources'
    UNWIND sourced AS article
    RETURN article, 0.0 AS score
    UNION ALL
    WITH entities WHERE lead = 'entity'
    UNWIND entities[0] AS named
    MATCH (named)<-[:MENTIONS]-(article:Article)
    WITH DISTINCT article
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
  RETURN collect([article, score]) AS candidates
}
// An entity is checked from the end with fewer links to follow. An article has about 30.
WITH candidates, [names IN CASE lead WHEN 'entity' THEN entities[1..] ELSE entities END | CASE
  WHEN 30 * size(candidates) < reduce(links = 0, named IN names | links + COUNT { (named)<-[:MENTIONS]-() })
  THEN COLLECT {
    UNWIND candidates AS pair
    WITH pair[0] AS article WHERE EXISTS { (article)-[:MENTIONS]->(named) WHERE named IN names }
    RETURN article
  }
  ELSE COLLECT { UNWIND names AS named MATCH (named)<-[:MENTIONS]-(article:Article) RETURN article }
END] AS naming
UNWIND candidates AS pair
WITH pair WHERE all(articles IN naming WHERE pair[0] IN articles)
WITH CASE WHEN $order = 'best' AND $lucene IS NOT NULL THEN pair[1] ELSE pair[0].day END AS rank,
  collect(pair) AS tied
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
