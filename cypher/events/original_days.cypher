// The days of the originals that the articles of $days are copies of.
UNWIND $days AS day
MATCH (:Article {day: day})-[:COPY_OF]->(original)
RETURN collect(DISTINCT original.day) AS days
