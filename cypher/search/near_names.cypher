// The names that $name may have been meant for, whatever their case and punctuation: those that hold it, and then
// those of about its length that begin or end as it does, since a slip of the finger leaves one half whole.
WITH [' ', '.', ',', '-', "'", '’'] AS marks
WITH marks, reduce(text = toLower($name), mark IN marks | replace(text, mark, '')) AS wanted
WHERE wanted <> ''
WITH marks, wanted, left(wanted, size(wanted) / 2) AS beginning, right(wanted, size(wanted) / 2) AS ending
MATCH (entity:Entity)
WITH entity, wanted, beginning, ending,
  reduce(text = toLower(entity.name), mark IN marks | replace(text, mark, '')) AS plain
WHERE plain CONTAINS wanted
  OR (abs(size(plain) - size(wanted)) <= 1 AND (plain STARTS WITH beginning OR plain ENDS WITH ending))
RETURN entity.name AS name, plain CONTAINS wanted AS holds
ORDER BY plain = wanted DESC, holds DESC, entity.articles DESC, name LIMIT 100
