// Keep where its window placed each article, so that a later run can rebuild events without that window.
UNWIND $placements AS row
MATCH (article:Article {key: row[0]})
SET article.event_anchor = row[1], article.event_fit = row[2], article.event_phrases = row[3]
