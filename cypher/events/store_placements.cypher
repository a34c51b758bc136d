// Keep where its window placed each article, so that a later run can rebuild events without that window.
// Until its events are published, the days of its $core count as cut otherwise, and so as still to do.
CALL () {
  MATCH (day:Day) WHERE $core[0] <= day.date <= $core[1]
  SET day.event_window = -1
}
UNWIND $placements AS row
MATCH (article:Article {key: row[0]})
SET article.event_anchor = row[1], article.event_fit = row[2], article.event_phrases = row[3]
