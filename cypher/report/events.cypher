// The events that overlap $since to $until, with the keys of their articles and their keywords, the best first.
MATCH (event:Event)
WHERE ($since IS NULL OR event.end >= $since) AND ($until IS NULL OR event.start <= $until)
RETURN event.id AS id, event.title AS title, event.start AS start, event.end AS end,
  EXISTS {
    MATCH (article)-[:REPORTS]->(event)
    WHERE CASE article.title WHEN '' THEN article.text ELSE article.title END CONTAINS event.title
  } AS title_is_quoted,
  event.summary AS summary, event.summary_articles AS summary_articles,
  event.phrases AS phrases, event.entities AS entities, event.importance AS importance,
  event.created AS created, event.updated AS updated,
  COLLECT { MATCH (article)-[link:REPORTS]->(event) RETURN article.key ORDER BY link.rank } AS keys,
  COLLECT {
    MATCH (event)-[:HAS_KEYWORD]->(keyword)
    RETURN keyword {
      .text, .lang, .score, .pair, .one_sided,
      translations: coalesce(keyword.translations, []), translation_langs: coalesce(keyword.translation_langs, [])
    } ORDER BY keyword.rank, keyword.lang
  } AS keywords
