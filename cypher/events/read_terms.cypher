// The first $characters of the terms of each article of $keys.
UNWIND $keys AS key
MATCH (article:Article {key: key})
RETURN collect([key, left(article.terms, $characters)]) AS terms
