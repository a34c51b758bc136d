// The latest run that wrote the report.
MATCH (run:Run) WHERE run.started IS NOT NULL AND run.report IS NOT NULL
RETURN run.started AS started, run.report AS report, run.revision AS revision
ORDER BY run.started DESC
LIMIT 1
