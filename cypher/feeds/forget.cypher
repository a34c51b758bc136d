// Forget entries whose articles are gone, that their feed no longer lists, and that have not changed since $before.
UNWIND $feeds AS feed
MATCH (entry:Entry {feed: feed.name})
WHERE entry.seen < datetime({date: $before}) AND NOT entry.address IN feed.listed
  AND NOT EXISTS { (:Article {address: entry.address}) } AND NOT EXISTS { (:Excluded {address: entry.address}) }
DELETE entry
