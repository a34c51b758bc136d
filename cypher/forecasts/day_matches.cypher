// How many originals each of these $days has, and those that match a pattern.
// One that has not been read for future dates comes with its first $length characters.
UNWIND $days AS day
CALL (day) {
  MATCH (article:Article {day: day}) WHERE NOT EXISTS { (article)-[:COPY_OF]->() }
  WITH article, COLLECT { MATCH (article)-[:MATCHES]->(pattern) RETURN pattern.id AS id ORDER BY id } AS patterns
  ORDER BY article.digest
  RETURN count(*) AS originals, collect(CASE WHEN patterns <> [] THEN {
    patterns: patterns,
    announces: article.announces,
    unread: CASE WHEN article.announces IS NULL THEN article {
      .key, .digest, .lang, opening: left(article.title + '\n' + article.text, $length)
    } END
  } END) AS articles
}
RETURN day, originals, articles
