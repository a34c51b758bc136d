// Forget files or feeds whose remaining articles other inputs also gave.
UNWIND $names AS name
MATCH (input:Input {name: name})
DETACH DELETE input
