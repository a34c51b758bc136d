// The articles with these $keys keep their digests but are read anew, so what was kept by digest must be redone.
UNWIND $keys AS key
MATCH (article:Article {key: key})
CALL (article) {
  MATCH (day:Day {date: article.day})
  REMOVE day.bursts
}
MATCH (article)-[:REPORTS]->()-[:PART_OF]->(story)
REMOVE story.quote_count
