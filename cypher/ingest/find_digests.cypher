// Which records are stored as they are, excluded or not.
RETURN COLLECT {
  UNWIND $digests AS digest MATCH (a:Article {digest: digest}) RETURN [digest, a.key] AS pair
  UNION ALL
  UNWIND $digests AS digest MATCH (a:Excluded {digest: digest}) RETURN [digest, a.key] AS pair
} AS keys
