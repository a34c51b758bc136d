// Each entity, with its variants merged, and how many articles of each of $languages mention it.
MATCH (article:Article)-[:MENTIONS]->(named) WHERE article.lang IN $languages
WITH named, article.lang AS lang, count(*) AS articles
OPTIONAL MATCH (named)-[:SAME_AS]->(same)
WITH coalesce(same, named) AS entity, lang, sum(articles) AS articles, collect(named.name) AS variants
WITH entity, lang, articles, variants ORDER BY articles DESC, entity.name, lang
RETURN collect([entity.name, entity.type, lang, articles, variants]) AS names
