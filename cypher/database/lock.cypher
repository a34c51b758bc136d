// Wait for the lock. It is held until the transaction ends, which is never by a commit.
MERGE (lock:Lock {key: $key})
SET lock.held = true
