// Unlink the pairs of names that are $gone, link the $new, and record the $glossary that they were made with.
CALL () {
  UNWIND $gone AS row
  MATCH (:Entity {name: row[0]})-[link:TRANSLATES]->(:Entity {name: row[1]})
  DELETE link
}
CALL () {
  UNWIND $new AS row
  MATCH (one:Entity {name: row[0]}), (other:Entity {name: row[1]})
  MERGE (one)-[link:TRANSLATES]->(other)
  SET link.score = row[2], link.evidence = row[3]
}
MERGE (analysis:Analysis {name: 'translations'})
SET analysis.glossary = $glossary
