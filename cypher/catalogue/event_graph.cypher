// What does an event look like as a graph? Its leading articles, their outlets, whom they name most, and its story.
:param {event: 'ebdeb940b87f4', limit: 12};
MATCH (event:Event) WHERE event.id = $event OR $event IN event.former_ids
MATCH report = (event)<-[link:REPORTS]-(article)
WITH event, article, report ORDER BY link.rank LIMIT toInteger($limit)
RETURN report, head([path = (article)-[:FROM]->() | path]) AS source,
  COLLECT {
    MATCH path = (article)-[mention:MENTIONS]->(named)
    RETURN path ORDER BY mention.count DESC, named.name LIMIT 2
  } AS names,
  head([path = (event)-[:PART_OF]->() | path]) AS story;
