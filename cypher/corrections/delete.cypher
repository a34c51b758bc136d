// Forget the correction $id, which has been undone.
MATCH (correction:Correction {id: $id})
DELETE correction
