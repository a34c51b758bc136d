// Those of $keys that an article has, excluded or not.
UNWIND $keys AS key
WITH key WHERE EXISTS { (:Article {key: key}) } OR EXISTS { (:Excluded {key: key}) }
RETURN collect(key) AS keys
