// What tends to follow what? The rules in force, or those with this `word` in a pattern that they start from.
:param {word: null, limit: 20};
MATCH (rule:Rule)
WHERE $word IS NULL OR EXISTS { (rule)-[:IF]->(pattern) WHERE toLower(pattern.wording) CONTAINS toLower($word) }
RETURN rule.text AS rule, rule.support AS support, rule.confidence AS confidence, rule.interest AS interest
ORDER BY interest DESC, rule LIMIT toInteger($limit);
