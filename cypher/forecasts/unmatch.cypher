// Forget where the patterns with these $ids were found on these $days, and in articles that lost their date.
MATCH (pattern:Pattern) WHERE pattern.id IN $ids
MATCH (pattern)<-[link:MATCHES]-(article)
WITH link, article.day AS day WHERE day IS NULL OR day IN $days
DELETE link
