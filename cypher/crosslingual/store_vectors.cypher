// Keep each article's multilingual vector, unless its text has changed meanwhile. An edit drops the vector.
UNWIND $vectors AS row
MATCH (article:Article {key: row[0]}) WHERE article.digest = row[1]
SET article.lead_vector = row[2]
