// The patterns that have not been matched at $revision, grouped by the days to look at: null for all.
MATCH (pattern:Pattern) WHERE pattern.revision IS NULL OR pattern.revision < $revision
WITH pattern.revision AS seen, collect(pattern.id) AS ids
RETURN ids, CASE WHEN seen IS NOT NULL THEN COLLECT {
  MATCH (day:Day) WHERE day.revision > seen
  RETURN day.date
} END AS days
