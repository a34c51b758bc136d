// Replace the $outlook, unless there is no $origin, and the score $cards.
CALL () {
  MATCH (old:Outlook|Scorecard)
  DELETE old
}
CALL () {
  UNWIND $cards AS card
  CREATE (scorecard:Scorecard)
  SET scorecard = card
}
WITH 1 AS one WHERE $origin IS NOT NULL
CREATE (outlook:Outlook {origin: $origin})
SET outlook += $outlook
