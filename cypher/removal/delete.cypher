// Delete stripped articles, the inputs that gave nothing else, and the events that are left too small.
CALL () {
  UNWIND $keys AS key
  MATCH (:Article {key: key})-[:READ_FROM]->(input)
  RETURN collect(DISTINCT input) AS inputs
}
CALL () {
  UNWIND $keys AS key
  MATCH (:Article {key: key})-[:REPORTS]->(event)
  RETURN collect(DISTINCT event) AS events
}
CALL () {
  UNWIND $keys AS key
  MATCH (article:Article {key: key})
  DETACH DELETE article
}
CALL (inputs) {
  UNWIND inputs AS input
  WITH input WHERE NOT EXISTS { (input)<-[:READ_FROM]-() }
  DETACH DELETE input
}
CALL (events) {
  UNWIND events AS event
  WITH event WHERE COUNT { (event)<-[:REPORTS]-() } < 2
  DETACH DELETE event
}
