// Which records are stored as they are, and which digests are in use as the key of an edited article.
RETURN
  COLLECT { UNWIND $digests AS digest MATCH (a:Article {digest: digest}) RETURN [digest, a.key] } AS keys,
  COLLECT { UNWIND $digests AS digest MATCH (a:Article {key: digest}) RETURN digest } AS taken
