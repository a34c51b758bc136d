// The first $characters of the articles with these $keys: enough to tell what each is about.
UNWIND $keys AS key
MATCH (article:Article {key: key})
RETURN key, left(article.text, $characters) AS opening
