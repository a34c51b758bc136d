// The names of the columns that users' files have brought.
CALL db.propertyKeys() YIELD propertyKey
WITH propertyKey WHERE propertyKey STARTS WITH 'column.'
RETURN substring(propertyKey, size('column.')) AS name ORDER BY name
