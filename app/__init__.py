"""News event analytics on a Neo4j graph that you own."""
