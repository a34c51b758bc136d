// The number of dated articles in each language, and the languages that were compared last time.
MATCH (article:Article) WHERE article.day IS NOT NULL AND article.lang <> 'und'
WITH article.lang AS lang, count(*) AS articles
WITH collect([lang, articles]) AS counts
OPTIONAL MATCH (analysis:Analysis {name: 'crosslingual'})
RETURN counts, coalesce(analysis.languages, []) AS compared
