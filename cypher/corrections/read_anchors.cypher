// What an anchor is made from, for the articles that have one of the $keys, $ids or $days.
CALL () {
  UNWIND $keys AS key MATCH (article:Article {key: key}) RETURN article
  UNION
  UNWIND $ids AS id MATCH (article:Article {id: id}) RETURN article
  UNION
  UNWIND $days AS day MATCH (article:Article {day: day}) RETURN article
}
RETURN article.key AS key, article.id AS id, article.address AS address, article.day AS day,
  article.title AS title, article.text AS text, head([(article)-[:FROM]->(source) | source.name]) AS source
ORDER BY article.published, article.digest
