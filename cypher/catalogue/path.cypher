// How are two people connected? A short chain of people, with a sentence that names each pair.
:param {name: 'Victor Kaldren', other: 'Daniel Ostrever'};
MATCH (:Entity {name: $name})-[:SAME_AS*0..1]->(entity) WHERE NOT EXISTS { (entity)-[:SAME_AS]->() }
MATCH (:Entity {name: $other})-[:SAME_AS*0..1]->(other) WHERE NOT EXISTS { (other)-[:SAME_AS]->() } AND other <> entity
WITH CASE WHEN entity.articles <= other.articles THEN [entity, other] ELSE [other, entity] END AS pair, entity
WITH pair[0] AS rarer, pair[1] AS commoner, entity,
  [one IN pair | COLLECT { MATCH (one)<-[:SAME_AS*0..1]-(named) RETURN named }] AS both
// A step from one name of a person to another lengthens a path, so look first for one sentence with both.
WITH *, COLLECT {
  UNWIND both[0] AS one
  MATCH (one)<-[:MENTIONS]-(sentence:Sentence)
  WHERE EXISTS { (sentence)-[:MENTIONS]->(named) WHERE named IN both[1] }
    AND NOT EXISTS { (sentence)<-[:HAS_SENTENCE]-()-[:COPY_OF]->() }
  RETURN [rarer, sentence, commoner] LIMIT 1
} AS direct
CALL (rarer, commoner, both, direct) {
  UNWIND direct AS chain
  RETURN chain
  UNION ALL
  WITH both[0] + both[1] AS ends WHERE direct = []
  MATCH path = shortestPath((rarer)-[:MENTIONS|SAME_AS*..16]-(commoner))
  WHERE all(node IN nodes(path) WHERE node:Sentence OR node:Entity AND (node.type = 'person' OR node IN ends))
  RETURN nodes(path) AS chain
}
WITH CASE chain[0] WHEN entity THEN chain ELSE reverse(chain) END AS chain
UNWIND range(1, size(chain) - 2) AS place
WITH place, chain[place] AS sentence,
  [named IN [chain[place - 1], chain[place + 1]] | coalesce(head([(named)-[:SAME_AS]->(main) | main]), named).name] AS names
MATCH (sentence)<-[:HAS_SENTENCE]-(article)
RETURN names[0] AS from, names[1] AS to, sentence.text AS sentence, article.day AS day, article.id AS article
ORDER BY place;
