// How the $articles, each [key, 1 if it counts as an original], mention each entity under any of its names.
UNWIND $articles AS row
MATCH (article:Article {key: row[0]})-[mention:MENTIONS]->(name)
OPTIONAL MATCH (name)-[:SAME_AS]->(same)
WITH coalesce(same, name) AS entity, article, row[1] AS original, sum(mention.count) AS mentions
WITH entity, count(*) AS articles, sum(original) AS originals, sum(mentions) AS mentions,
  min(article.day) AS first, max(article.day) AS last
RETURN collect([entity.name, entity.type, articles, originals, mentions, toString(first), toString(last)]) AS entities
