"""Finding the reports of one happening in different languages."""
