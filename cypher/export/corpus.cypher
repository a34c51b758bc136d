// The digest of every article, and the versions of the language pass and of the server.
CALL dbms.components() YIELD name, versions WHERE name = 'Neo4j Kernel'
RETURN versions[0] AS neo4j, gds.version() AS gds,
  COLLECT { MATCH (article:Article) WHERE article.digest IS NOT NULL RETURN article.digest ORDER BY article.digest } AS digests,
  COLLECT { MATCH (article:Article) RETURN DISTINCT article.analyser AS version ORDER BY version } AS analysers
