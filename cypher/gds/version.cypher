// Fails as a syntax error where Graph Data Science is not installed.
RETURN gds.version() AS version
