// The latest edition of the $briefing. It holds its two texts only until they are safely in their files.
MATCH (edition:Edition {briefing: $briefing})
RETURN edition.number AS number, edition.made AS made, edition.topic_digests AS topic_digests,
  edition.file AS file, edition.html AS html, edition.markdown AS markdown
ORDER BY number DESC
LIMIT 1
