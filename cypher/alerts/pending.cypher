// The alerts that the webhook has yet to accept, the oldest first.
MATCH (alert:Alert {pending: true})
RETURN alert.content AS content ORDER BY alert.raised, alert.id
