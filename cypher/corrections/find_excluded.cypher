// The excluded articles that a user's $name could mean: by key, by their file's id, or by URL.
MATCH (record:Excluded) WHERE $name IN [record.key, record.id] OR record.address = $address
RETURN record.key AS key, record.title AS title, record.correction AS correction
ORDER BY key
