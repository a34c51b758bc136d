// Delete the months whose articles have changed since they were mined.
MATCH (month:Month)
WHERE EXISTS {
  MATCH (day:Day) WHERE date.truncate('month', day.date) = month.start AND day.revision > month.revision
}
DETACH DELETE month
