// Give stories that have none their $timelines: themes, breakpoints, and entries that quote sentences.
UNWIND $timelines AS row
MATCH (story:Story {id: row.story})
SET story += row.properties
FOREACH (properties IN row.themes | CREATE (story)-[:HAS_THEME]->(theme:Theme) SET theme = properties)
FOREACH (properties IN row.breakpoints | CREATE (story)-[:HAS_BREAKPOINT]->(point:Breakpoint) SET point = properties)
WITH story, row
UNWIND row.entries AS day
CREATE (story)-[:HAS_ENTRY]->(entry:TimelineEntry {date: day.date})
WITH entry, day
UNWIND range(0, size(day.quotes) - 1) AS position
WITH entry, position, day.quotes[position] AS quote
MATCH (:Article {key: quote.key})-[:HAS_SENTENCE]->(sentence {index: quote.index})
CREATE (entry)-[:QUOTES {position: position, text: quote.text}]->(sentence)
