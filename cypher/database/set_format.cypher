// Record a finished migration. A slower command that repeats an old one never lowers the number.
MERGE (n:Newsloom {key: 'newsloom'})
ON CREATE SET n.format = $format, n.revision = 0
SET n.format = CASE WHEN n.format < $format THEN $format ELSE n.format END
