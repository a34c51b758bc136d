// The user's own columns that the articles with these $keys have.
UNWIND $keys AS key
MATCH (article:Article {key: key})
UNWIND keys(article) AS property
WITH DISTINCT property WHERE property STARTS WITH 'column.'
RETURN substring(property, 7) AS name ORDER BY name
