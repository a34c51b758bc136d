// Store $corrections after all others. One that is already there is left as it is.
OPTIONAL MATCH (earlier:Correction)
WITH coalesce(max(earlier.number), 0) AS last
UNWIND range(0, size($corrections) - 1) AS index
MERGE (correction:Correction {id: $corrections[index].id})
ON CREATE SET correction += $corrections[index], correction.number = last + 1 + index, correction.state = 'applying'
