// The newsloom commands that are connected, apart from the one whose user agent is $agent.
CALL dbms.listConnections() YIELD userAgent
WITH userAgent WHERE userAgent STARTS WITH 'newsloom/' AND userAgent <> $agent
RETURN DISTINCT userAgent
