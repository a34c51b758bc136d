"""Every Cypher query, the connection that runs them, and the managed server."""
