// Those of $languages that have at least $articles dated articles of $characters or more.
MATCH (article:Article) WHERE article.lang IN $languages AND article.day IS NOT NULL
WITH article WHERE size(article.text) >= $characters
WITH article.lang AS lang, count(*) AS articles WHERE articles >= $articles
RETURN collect(lang) AS languages
