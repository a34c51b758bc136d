// Whether a story, a burst and a forecast have this $id, or a story had it before a merge.
RETURN EXISTS { MATCH (story:Story) WHERE story.id = $id OR $id IN story.former_ids } AS story,
  EXISTS { (:Burst {id: $id}) } AS burst, EXISTS { (:Forecast {id: $id}) } AS forecast
