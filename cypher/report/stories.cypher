// The stories that overlap $since to $until. Only the important ones have days, themes and a timeline.
MATCH (story:Story)
WHERE ($since IS NULL OR story.end >= $since) AND ($until IS NULL OR story.start <= $until)
RETURN story.id AS id, story.title AS title, story.phrases AS phrases, story.entities AS entities,
  story.importance AS importance, story.article_count AS article_count,
  coalesce(story.days, []) AS days, coalesce(story.volumes, []) AS volumes,
  COLLECT { MATCH (event)-[:PART_OF]->(story) RETURN event.id ORDER BY event.start, event.id } AS events,
  COLLECT {
    MATCH (story)-[:HAS_THEME]->(theme)
    RETURN theme {.label, .words, .strengths} ORDER BY theme.index
  } AS themes,
  COLLECT {
    MATCH (story)-[:HAS_BREAKPOINT]->(point)
    RETURN point {.date, .variation} ORDER BY point.date
  } AS breakpoints,
  COLLECT {
    MATCH (story)-[:HAS_ENTRY]->(entry)-[quote:QUOTES]->()<-[:HAS_SENTENCE]-(article)
    RETURN {date: entry.date, text: quote.text, key: article.key} ORDER BY entry.date, quote.position
  } AS quotes
