// Record how the poll of each feed went. A null in `changes` clears that property.
UNWIND $rows AS row
MATCH (feed:Feed {address: row.address})
SET feed += row.changes
WITH feed, row WHERE row.newest > feed.last_new_article OR feed.last_new_article IS NULL
SET feed.last_new_article = row.newest
