// Store the tallies of $days as of $revision.
// Give $articles, each as [key, digest, days], the future days that they name, unless edited since.
CALL () {
  UNWIND $articles AS row
  MATCH (article:Article {key: row[0]})
  WITH row, article WHERE article.digest = row[1]
  SET article.announces = row[2]
}
UNWIND $days AS row
MATCH (day:Day {date: row.day})
SET day.originals = row.originals, day.matches = row.matches, day.tallied = $revision
