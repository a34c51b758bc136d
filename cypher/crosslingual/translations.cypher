// The stored links between the names of one thing in different languages.
MATCH (one:Entity)-[link:TRANSLATES]->(other)
RETURN collect([one.name, other.name, link.score, link.evidence]) AS links
