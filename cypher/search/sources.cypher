// For each of $typed, the sources of that name in any case, and the largest whose names hold it.
UNWIND $typed AS typed
WITH typed, toLower(normalize(trim(typed))) AS wanted
WITH typed, wanted, COLLECT {
  MATCH (source:Source) WHERE toLower(source.name) CONTAINS wanted
  RETURN source.name ORDER BY COUNT { (source)<-[:FROM]-() } DESC, source.name
} AS near
RETURN typed, [name IN near WHERE toLower(name) = wanted] AS names, near[..3] AS near
