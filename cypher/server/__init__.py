"""The Neo4j server that newsloom downloads, starts and stops itself."""
