// Make these the $rules. One that is found again keeps the forecasts that it led to.
CALL () {
  MATCH (rule:Rule) WHERE NOT rule.id IN [row IN $rules | row.id]
  DETACH DELETE rule
}
UNWIND $rules AS row
MERGE (rule:Rule {id: row.id})
SET rule += row {.text, .support, .confidence, .interest}
WITH rule, row WHERE NOT EXISTS { (rule)-[:THEN]->() }
MATCH (consequent:Pattern {id: row.consequent})
CREATE (rule)-[:THEN]->(consequent)
WITH rule, row
UNWIND range(0, size(row.antecedent) - 1) AS step
UNWIND row.antecedent[step] AS id
MATCH (pattern:Pattern {id: id})
CREATE (rule)-[:IF {step: step}]->(pattern)
