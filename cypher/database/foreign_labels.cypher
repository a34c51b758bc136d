// Those of $labels that are in use in a database that is not ours.
// Our node is looked for last: another command may be setting up, and it writes that node first.
CALL db.labels() YIELD label
WITH label WHERE label IN $labels
WITH collect(label) AS labels
WHERE NOT EXISTS { (:Newsloom {key: 'newsloom'}) }
UNWIND labels AS label
WITH label WHERE EXISTS { MATCH (n) WHERE label IN labels(n) }
RETURN label ORDER BY label
