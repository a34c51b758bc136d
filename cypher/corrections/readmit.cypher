// Make bare articles of the excluded ones among $keys, to be filled or deleted in this transaction.
UNWIND $keys AS key
MATCH (record:Excluded {key: key})
WITH record, key, record.correction AS correction
REMOVE record:Excluded, record.correction, record.source
SET record:Article
RETURN key, correction
