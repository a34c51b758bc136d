"""Live feeds: fetching them politely, reading their entries, and knowing which entries are new."""
