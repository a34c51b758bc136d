// Free the projections of commands that are no longer connected, and $name if a failed attempt left it.
// A projection's name begins with the user agent of the connection that made it.
CALL gds.graph.list() YIELD graphName AS name
WITH name WHERE name STARTS WITH 'newsloom/'
WITH collect(name) AS names
CALL dbms.listConnections() YIELD userAgent
WITH names, collect(userAgent) AS agents
UNWIND names AS name
WITH name WHERE name = $name OR none(agent IN agents WHERE agent STARTS WITH 'newsloom/' AND name STARTS WITH agent)
CALL gds.graph.drop(name, false) YIELD graphName
RETURN graphName
