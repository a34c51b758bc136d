// Whether there is more than bookkeeping to lose: articles, feeds, or nodes that the user made.
RETURN EXISTS { MATCH (n) WHERE NOT n:Newsloom|Lock|Day|Analysis|Run } AS holds
