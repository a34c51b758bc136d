// The days from $since to $until whose articles or matches have changed since they were tallied.
MATCH (day:Day) WHERE $since <= day.date <= $until AND (day.matches IS NULL OR day.tallied < day.revision)
RETURN day.date AS day ORDER BY day
