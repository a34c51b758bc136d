// How did attention to someone rise and fall?
// Their originals, and their weighted degree in the network of entities that share an article (docs/bursts.md),
// for each day, week, month or year in which they are named.
:param {name: 'Victor Kaldren', unit: 'week', since: null, until: null, articles: null};
MATCH (:Entity {name: $name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
MATCH (entity)<-[:SAME_AS*0..1]-()<-[mention:MENTIONS]-(article:Article)
WITH article, sum(mention.count) AS mentions, count(*) AS names
WHERE NOT EXISTS { (article)-[:COPY_OF]->() } AND ($articles IS NULL OR article.key IN $articles)
// Reading them together is quicker than one by one.
WITH article {.day, .date_origin, .entity_count, .mention_count} AS article, mentions, names
WHERE article.date_origin <> 'first_seen'
WITH article.day AS day, count(*) AS articles,
  sum((article.entity_count - 2.0) * mentions / article.mention_count + names) AS degree
WHERE ($since IS NULL OR day >= date($since)) AND ($until IS NULL OR day <= date($until))
RETURN date.truncate($unit, day) AS start, sum(articles) AS articles, round(sum(degree), 3) AS degree
ORDER BY start;
