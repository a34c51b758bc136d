// The terms of up to $limit articles in $lang. A digest is a hash, so its order gives a fair and steady sample.
MATCH (article:Article) USING INDEX article:Article(digest)
WHERE article.digest IS NOT NULL AND article.lang = $lang
WITH article ORDER BY article.digest LIMIT $limit
RETURN collect(article.terms) AS terms
