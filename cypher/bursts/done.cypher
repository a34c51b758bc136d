// Record the $method of this run, and the digest of each of the $days that it read.
MATCH (analysis:Analysis {name: 'bursts'})
SET analysis.method = $method
WITH analysis
UNWIND $days AS row
MATCH (day:Day {date: row[0]})
SET day.bursts = row[1]
