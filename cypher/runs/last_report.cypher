// The latest run that wrote the report. One dated after $now was timed by a wrong clock.
MATCH (run:Run) WHERE run.started <= $now AND run.report IS NOT NULL
RETURN run.started AS started, run.report AS report, run.revision AS revision
ORDER BY run.started DESC
LIMIT 1
