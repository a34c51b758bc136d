// Move the correction $id to another $state.
MATCH (correction:Correction {id: $id})
SET correction.state = $state
