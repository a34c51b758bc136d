// Every file and feed that was read, and how many of its articles are stored and excluded.
MATCH (input:Input)
RETURN input.name AS name, coalesce(input.sha256, []) AS hashes, input.options AS options,
  COUNT { (input)<-[:READ_FROM]-(:Article) } AS articles, COUNT { (input)<-[:READ_FROM]-(:Excluded) } AS excluded
ORDER BY input.first_seen, name
