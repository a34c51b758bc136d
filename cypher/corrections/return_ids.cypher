// After a merge is undone, have each id of $parts, as [id, keys], lead to the event with most of those articles.
UNWIND $parts AS part
CALL (part) {
  UNWIND part[1] AS key
  MATCH (:Article {key: key})-[:REPORTS]->(event)
  WITH event, count(*) AS articles
  RETURN event AS heir ORDER BY articles DESC, event.start, event.id LIMIT 1
}
MATCH (holder:Event) WHERE part[0] IN holder.former_ids AND holder <> heir
SET holder.former_ids = [id IN holder.former_ids WHERE id <> part[0]], heir.former_ids = heir.former_ids + part[0]
