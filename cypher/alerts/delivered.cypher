// Record that the webhook accepted the alert $id.
MATCH (alert:Alert {id: $id})
SET alert.pending = false, alert.delivered = datetime()
