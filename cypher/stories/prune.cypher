// Delete every timeline but those of the stories in $timelines, and the stories that are $gone.
CALL () {
  MATCH (story:Story) WHERE story.quote_count IS NOT NULL AND NOT story.id IN $timelines
  REMOVE story.days, story.volumes, story.quote_count
  WITH story
  MATCH (story)-[:HAS_THEME|HAS_BREAKPOINT|HAS_ENTRY]->(part)
  DETACH DELETE part
}
UNWIND $gone AS id
MATCH (story:Story {id: id})
DETACH DELETE story
