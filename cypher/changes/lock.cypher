// Writers of articles take turns: their checks for duplicates then hold, and they cannot deadlock.
MERGE (lock:Lock {key: 'write'})
SET lock.held = true
REMOVE lock.held
