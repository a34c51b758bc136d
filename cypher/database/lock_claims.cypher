// The transactions that hold or want a lock, oldest first.
SHOW TRANSACTIONS YIELD transactionId, database, metaData, activeLockCount
WHERE metaData.newsloom_lock = $key
RETURN database, metaData.claim AS name, activeLockCount > 0 AS holds
ORDER BY size(transactionId), transactionId
