// Have names linked again if the user's dictionaries, whose hash is $digest, are not those of the last run.
MATCH (analysis:Analysis {name: 'translations'}) WHERE analysis.glossary <> $digest
SET analysis.revision = 0
