// How did a story unfold, event by event?
:param {story: 's072a5556b7ea'};
MATCH (story:Story) WHERE story.id = $story OR $story IN story.former_ids
MATCH (story)<-[:PART_OF]-(event)
RETURN event.id AS event, event.start AS start, event.end AS end, event.title AS title,
  event.article_count AS articles, event.source_count AS sources
ORDER BY start, event;
