// Create or rewrite $stories. `digest` is a hash of a story's articles, so it tells whether they have changed.
UNWIND $stories AS row
MERGE (story:Story {id: row.properties.id})
ON CREATE SET story.created = $revision
SET story.updated = CASE WHEN story.digest = row.properties.digest THEN story.updated ELSE $revision END
SET story += row.properties
WITH story, row
CALL (story) {
  MATCH (story)<-[old:PART_OF]-()
  DELETE old
}
UNWIND row.events AS id
MATCH (event:Event {id: id})
CREATE (event)-[:PART_OF]->(story)
