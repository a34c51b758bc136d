// The stored stories. A timeline is whole until an article that it quotes is replaced or removed.
MATCH (story:Story)
RETURN story.id AS id, story.former_ids AS former_ids, story.digest AS digest, story.importance AS importance,
  COLLECT { MATCH (event)-[:PART_OF]->(story) RETURN event.id } AS events,
  story.quote_count IS NOT NULL
    AND story.quote_count = COUNT { (story)-[:HAS_ENTRY]->()-[:QUOTES]->() } AS has_timeline
ORDER BY id
