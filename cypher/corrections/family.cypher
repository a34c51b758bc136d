// The day of the article with this $key, and the keys of its original and of all that one's copies.
MATCH (article:Article {key: $key})
WITH article, coalesce(head([(article)-[:COPY_OF]->(original) | original]), article) AS original
RETURN article.day AS day, [original.key] + [(copy)-[:COPY_OF]->(original) | copy.key] AS keys
