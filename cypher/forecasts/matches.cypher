// The tallied matches of each day from $since to $until.
MATCH (day:Day) WHERE $since <= day.date <= $until AND day.matches IS NOT NULL
RETURN day.date AS day, day.matches AS matches ORDER BY day
