// The events whose keywords are out of date: their articles or those articles' days have changed since, or
// they were made on another $basis (null for any).
MATCH (event:Event) WHERE event.keyword_digest IS NOT NULL
WITH event
WHERE event.keyword_digest <> event.digest OR event.keyword_basis <> $basis OR EXISTS {
  MATCH (day:Day) WHERE event.start <= day.date <= event.end AND day.revision > event.keyword_revision
}
RETURN collect(event.id) AS ids
