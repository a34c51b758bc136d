// The articles that a user's $name could mean: by key, by their file's id, or by URL.
CALL () {
  MATCH (article:Article {key: $name}) RETURN article
  UNION
  MATCH (article:Article {id: $name}) RETURN article
  UNION
  MATCH (article:Article {address: $address}) RETURN article
}
RETURN article.key AS key, article.title AS title
ORDER BY key
