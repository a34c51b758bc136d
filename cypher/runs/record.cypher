// Save a run of `watch`. Saving one twice is harmless.
MERGE (run:Run {id: $run.id})
SET run = $run
