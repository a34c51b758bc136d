// Those [abbreviation, full name] $pairs that some article has used for one entity.
UNWIND $pairs AS pair
MATCH (entity:Entity {name: pair[1]})
WHERE EXISTS { (entity)<-[mention:MENTIONS]-() WHERE mention.text = pair[0] }
RETURN collect(pair) AS pairs
