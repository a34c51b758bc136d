// One row if the $event has its hyperedges stored.
MATCH (event:Event {id: $event}) WHERE EXISTS { (event)-[:HAS_HYPEREDGE]->() }
RETURN event.id AS id
