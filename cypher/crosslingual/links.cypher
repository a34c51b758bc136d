// The stored matches of the articles of $days (null for all days), and of those that have lost their date.
MATCH (article:Article)-[link:COUNTERPART]->(other)
WHERE $days IS NULL OR article.day IS NULL OR article.day IN $days
RETURN collect([article.key, other.key, link.score]) AS links
