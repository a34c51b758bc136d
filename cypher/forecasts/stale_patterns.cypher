// The patterns that have not been matched at $revision, or all with $everything.
// They are grouped by the days to look at: null for those that are new.
MATCH (pattern:Pattern) WHERE $everything OR pattern.revision IS NULL OR pattern.revision < $revision
WITH pattern.revision AS seen, collect(pattern.id) AS ids
RETURN ids, CASE WHEN seen IS NOT NULL THEN COLLECT {
  MATCH (day:Day) WHERE $everything OR day.revision > seen
  RETURN day.date ORDER BY day.date
} END AS days
