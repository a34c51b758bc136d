// For each [pattern id, origin] of $wanted, an original from each of the last $limit days on which it came.
UNWIND $wanted AS wanted
CALL (wanted) {
  MATCH (:Pattern {id: wanted[0]})<-[:MATCHES]-(article)
  WHERE article.day <= wanted[1] AND NOT EXISTS { (article)-[:COPY_OF]->() }
  WITH article ORDER BY article.published, article.digest
  WITH article.day AS day, head(collect(article)) AS article ORDER BY day DESC LIMIT $limit
  RETURN collect(article {.key, .id, .day, .title, .url}) AS evidence
}
RETURN evidence
