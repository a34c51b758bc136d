// Delete what was made from the text of the articles with these $keys, and say what they were linked to.
CALL () {
  UNWIND $keys AS key
  MATCH (article:Article {key: key})
  RETURN collect(article) AS articles, collect(DISTINCT article.day) AS days
}
CALL (articles) {
  UNWIND articles AS article
  MATCH (article)-[:HAS_SENTENCE]->(sentence)
  DETACH DELETE sentence
}
CALL (articles) {
  UNWIND articles AS article
  MATCH (article)-[link:MATCHES]->()
  DELETE link
}
CALL (articles) {
  UNWIND articles AS article
  MATCH (article)-[link:CONTAINS]->(term)
  DELETE link
  RETURN collect(DISTINCT term.key) AS terms
}
CALL (articles) {
  UNWIND articles AS article
  MATCH (article)-[link:FROM]->(source)
  DELETE link
  RETURN collect(DISTINCT source.name) AS sources
}
CALL (articles) {
  UNWIND articles AS article
  MATCH (article)-[link:COPY_OF]-(other)
  DELETE link
  RETURN collect(DISTINCT other.day) AS copy_days
}
CALL (articles) {
  UNWIND articles AS article
  MATCH (article)-[link:MENTIONS]->(entity)
  WITH entity, collect(link.type) AS types, collect(link) AS links
  FOREACH (link IN links | DELETE link)
  RETURN collect([entity.name] + [
    type IN ['person', 'place', 'organisation'] | -size([vote IN types WHERE vote = type])
  ]) AS votes
}
RETURN days + copy_days AS days, terms, sources, votes
