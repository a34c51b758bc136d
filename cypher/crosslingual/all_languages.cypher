// The number of articles in each language.
MATCH (article:Article) WHERE article.lang <> 'und'
WITH article.lang AS lang, count(*) AS articles
RETURN collect([lang, articles]) AS counts
