// Every id that leads to an event.
MATCH (event:Event)
UNWIND [event.id] + event.former_ids AS id
RETURN collect(id) AS ids
