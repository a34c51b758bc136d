// The story that has this $id, or had it before a merge, with the keys of its articles.
MATCH (story:Story) WHERE story.id = $id OR $id IN story.former_ids
RETURN story.title AS title,
  COLLECT { MATCH (article)-[:REPORTS]->()-[:PART_OF]->(story) RETURN article.key } AS keys
ORDER BY story.id <> $id, story.id
LIMIT 1
