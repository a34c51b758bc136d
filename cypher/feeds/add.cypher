// Subscribe to feeds. For one that is already there, only its credentials are renewed.
UNWIND $feeds AS row
MERGE (feed:Feed {address: row.address})
ON CREATE SET feed.added = $now, feed.title = row.title, feed.last_success = row.last_success
SET feed.url = CASE WHEN row.url = row.address THEN coalesce(feed.url, row.url) ELSE row.url END
RETURN count(DISTINCT CASE WHEN feed.added = $now THEN feed END) AS added
