// The days that changed since $analysis last caught up, or all days with $everything.
OPTIONAL MATCH (analysis:Analysis {name: $analysis})
WITH coalesce(analysis.revision, 0) AS seen
RETURN seen, COLLECT {
  MATCH (day:Day) WHERE $everything OR day.revision > seen
  RETURN day.date ORDER BY day.date
} AS days
