// Record the $languages that are compared. When they change, every day is compared again.
MERGE (analysis:Analysis {name: 'crosslingual'})
SET analysis.languages = $languages
