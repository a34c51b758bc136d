// How did someone's company change?
// Of the originals that name them, up to `each` before a `day` and as many from it on: how many also name each other
// entity, and the change in that share. Without a day, it compares the latest with those before them.
:param {name: 'Victor Kaldren', day: null, each: 100, type: null, since: null, until: null, articles: null, limit: 20};
MATCH (:Entity {name: $name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
MATCH (entity)<-[:SAME_AS*0..1]-()<-[:MENTIONS]-(article:Article)
WITH entity, article.day AS day, collect(DISTINCT article) AS ofDay ORDER BY day DESC
WHERE day >= coalesce(date($since), day) AND day <= coalesce(date($until), day)
WITH entity, collect({day: day, articles: [one IN ofDay WHERE $articles IS NULL OR one.key IN $articles]}) AS days
WITH entity, days, COLLECT { UNWIND days AS one UNWIND one.articles AS article RETURN one.day LIMIT 2 * toInteger($each) } AS latest
WITH entity, days, coalesce(date($day), latest[size(latest) / 2 - 1]) AS turn
WITH entity, turn, [nearest IN [[one IN days WHERE one.day < turn], reverse([one IN days WHERE one.day >= turn])] |
  COLLECT {
    UNWIND nearest AS one
    CALL (one) {
      UNWIND one.articles AS article
      WITH article WHERE NOT EXISTS { (article)-[:COPY_OF]->() }
      RETURN article ORDER BY article.key
    }
    RETURN article LIMIT toInteger($each)
  }
] AS periods
UNWIND [0, 1] AS period
CALL (periods, period) {
  UNWIND periods[period] AS article
  MATCH (article)-[:MENTIONS]->(named)
  WITH named, collect(article) AS naming
  OPTIONAL MATCH (named)-[:SAME_AS]->(main)
  UNWIND naming AS article
  RETURN coalesce(main, named) AS other, count(DISTINCT article) AS articles
}
WITH size(periods[0]) AS earlier, size(periods[1]) AS later, entity, turn, other,
  sum(articles * (1 - period)) AS before, sum(articles * period) AS after
WHERE other <> entity AND ($type IS NULL OR other.type = $type)
RETURN other.name AS name, turn AS day, before, earlier AS of_before, after, later AS of_after,
  CASE WHEN earlier > 0 AND later > 0 THEN 1.0 * after / later - 1.0 * before / earlier END AS change
ORDER BY abs(change) DESC, before + after DESC, name LIMIT toInteger($limit);
