// The editions of the $briefing, or of all where it is null, the newest first. A $number picks one.
MATCH (edition:Edition)
WHERE ($briefing IS NULL OR edition.briefing = $briefing) AND ($number IS NULL OR edition.number = $number)
RETURN edition.briefing AS briefing, edition.number AS number, edition.made AS made, edition.file AS file,
  edition.passed_over AS passed_over,
  COLLECT { MATCH (edition)-[:COVERS]->(article:Article) RETURN article.id ORDER BY article.published, article.key } AS articles
ORDER BY made DESC, briefing, number DESC
