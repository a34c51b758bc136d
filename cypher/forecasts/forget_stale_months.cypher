// Delete the months whose articles have changed since they were mined.
MATCH (day:Day)
WITH date.truncate('month', day.date) AS start, max(day.revision) AS changed
MATCH (month:Month {start: start}) WHERE month.revision < changed
DETACH DELETE month
