// Delete the records of runs that are over 400 days old. That outlasts the interval of a yearly report.
MATCH (run:Run) WHERE run.started < $now - duration({days: 400})
DELETE run
