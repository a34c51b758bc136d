// The inputs with these $names or in this $folder, and the articles that no other input gave.
CALL () {
  MATCH (input:Input) WHERE input.name IN $names OR input.name STARTS WITH $folder
  RETURN collect(input) AS inputs
}
RETURN [input IN inputs | input.name] AS inputs, COLLECT {
  UNWIND inputs AS input
  MATCH (input)<-[:READ_FROM]-(article)
  WITH article, count(*) AS ours WHERE ours = COUNT { (article)-[:READ_FROM]->() }
  RETURN article.key
} AS keys
