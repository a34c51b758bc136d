// For each list of keys in $groups: the event that holds most of them, and the first excluded one's headline.
UNWIND range(0, size($groups) - 1) AS number
RETURN number,
  head(COLLECT {
    UNWIND $groups[number] AS key
    MATCH (:Article {key: key})-[:REPORTS]->(event)
    WITH event, count(*) AS articles
    RETURN event {.id, .title} ORDER BY articles DESC, event.start, event.id
  }) AS event,
  head(COLLECT {
    UNWIND $groups[number] AS key
    MATCH (record:Excluded {key: key})
    RETURN CASE record.title WHEN '' THEN left(record.text, 80) ELSE record.title END
  }) AS headline
ORDER BY number
