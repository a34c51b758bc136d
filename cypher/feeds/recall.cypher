// The entries that share a trait with those now listed, and the $recent latest of the same feed.
// Each comes with its article, which is null where that has been removed.
CALL () {
  MATCH (entry:Entry) WHERE entry.digest IN $digests RETURN entry
  UNION
  MATCH (entry:Entry) WHERE entry.guid IN $guids RETURN entry
  UNION
  MATCH (entry:Entry) WHERE entry.path IN $paths RETURN entry
  UNION
  MATCH (entry:Entry) WHERE entry.address IN $addresses RETURN entry
  UNION
  MATCH (entry:Entry {feed: $feed}) WHERE entry.seen IS NOT NULL
  RETURN entry ORDER BY entry.feed DESC, entry.seen DESC LIMIT $recent
}
RETURN entry {.*, seen: null} AS entry, head(COLLECT {
  MATCH (article:Article|Excluded {address: entry.address})
  RETURN article {.published, .day, .precision, .date_origin, length: size(article.text)} ORDER BY article.key
}) AS article
ORDER BY entry.address, entry.feed
