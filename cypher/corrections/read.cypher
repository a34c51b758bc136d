// The corrections in one of $states and of one of $kinds (empty for all), in the order in which they were made.
MATCH (correction:Correction)
WHERE correction.state IN $states AND ($kinds = [] OR correction.kind IN $kinds)
RETURN correction.ruling AS ruling
ORDER BY correction.number
