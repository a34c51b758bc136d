"""Key events: groups of articles that report one happening. docs/events.md describes the method."""
