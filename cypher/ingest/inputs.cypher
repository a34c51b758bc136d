// Whether the workspace holds the bundled $sample, and whether it holds anything else.
RETURN EXISTS { (:Input {name: $sample}) } AS sample,
       EXISTS { MATCH (input:Input) WHERE input.name <> $sample } AS other
