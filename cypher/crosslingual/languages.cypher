// The number of articles in each language, which the index alone answers.
MATCH (article:Article) USING INDEX article:Article(lang) WHERE article.lang IS NOT NULL
WITH article.lang AS lang, count(*) AS articles WHERE lang <> 'und'
RETURN collect([lang, articles]) AS counts
