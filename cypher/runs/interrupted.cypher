// Whoever holds the watch lock is the only run, so any other that is still marked as running was killed.
MATCH (run:Run {status: 'running'}) WHERE run.id <> $id
SET run.status = 'interrupted'
