// Give $articles, each as [key, digest, days], the future days that they name, unless edited since.
UNWIND $articles AS row
MATCH (article:Article {key: row[0]})
WITH row, article WHERE article.digest = row[1]
SET article.announces = row[2]
