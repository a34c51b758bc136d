// Every name in use as [name, type, articles], and the stored merges as [variant, name].
RETURN
  COLLECT { MATCH (e:Entity) WHERE e.articles > 0 RETURN [e.name, e.type, e.articles] } AS names,
  COLLECT { MATCH (variant:Entity)-[:SAME_AS]->(e) RETURN [variant.name, e.name] } AS links
