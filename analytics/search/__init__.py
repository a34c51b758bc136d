"""Finding articles by their words, names, sources, languages and days."""
