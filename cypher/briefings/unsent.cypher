// Those of the $keys, first seen after $after (null for all), that no edition of the $briefing has dealt with.
UNWIND $keys AS key
MATCH (article:Article {key: key})
WHERE ($after IS NULL OR article.first_seen > $after)
  AND NOT EXISTS { (article)<-[:COVERS|PASSED_OVER]-(:Edition {briefing: $briefing}) }
RETURN key, article.id AS id, article.day AS day, article.first_seen AS first_seen
ORDER BY article.published, key
