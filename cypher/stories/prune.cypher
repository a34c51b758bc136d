// Delete every timeline but those of the stories in $timelines, and every story but those in $stories.
MATCH (story:Story) WHERE NOT story.id IN $timelines
CALL (story) {
  MATCH (story)-[:HAS_THEME|HAS_BREAKPOINT|HAS_ENTRY]->(part)
  DETACH DELETE part
}
REMOVE story.days, story.volumes, story.quote_count
WITH story WHERE NOT story.id IN $stories
DETACH DELETE story
