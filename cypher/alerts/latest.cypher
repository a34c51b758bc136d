// The $limit newest alerts.
MATCH (alert:Alert)
RETURN alert.content AS content ORDER BY alert.raised DESC, alert.id LIMIT $limit
