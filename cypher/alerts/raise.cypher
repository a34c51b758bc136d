// Record new $alerts, and that the bursts were looked at $now. Only a $pending alert goes to the webhook.
CALL () {
  UNWIND $alerts AS row
  MERGE (alert:Alert {id: row.id})
  ON CREATE SET alert += row, alert.raised = $now, alert.pending = $pending
}
MATCH (analysis:Analysis {name: 'bursts'})
SET analysis.alerted = $now
