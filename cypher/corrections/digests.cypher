// The version of each article of $keys that is stored, excluded or not.
UNWIND $keys AS key
CALL (key) {
  MATCH (article:Article {key: key}) RETURN article.digest AS digest
  UNION ALL
  MATCH (excluded:Excluded {key: key}) RETURN excluded.digest AS digest
}
RETURN collect([key, digest]) AS digests
