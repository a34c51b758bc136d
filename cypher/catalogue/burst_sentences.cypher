// What set off a burst? From each of its originals, the first sentence that names the most of its entities.
:param {burst: 'b95df453043', limit: 20};
MATCH (burst:Burst {id: $burst})
WITH burst, COLLECT { MATCH (burst)-[:INVOLVES]->()<-[:SAME_AS*0..1]-(named) RETURN named } AS names
MATCH (burst)<-[link:IN_BURST]-(article) WHERE NOT EXISTS { (article)-[:COPY_OF]->() }
WITH names, article ORDER BY link.rank LIMIT toInteger($limit)
RETURN article.day AS day, head([(article)-[:FROM]->(source) | source.name]) AS source,
  head(COLLECT {
    MATCH (article)-[:HAS_SENTENCE]->(sentence)
    RETURN sentence.text
    ORDER BY COUNT { MATCH (sentence)-[:MENTIONS]->(named) WHERE named IN names RETURN DISTINCT named } DESC, sentence.index
  }) AS sentence,
  article.id AS article;
