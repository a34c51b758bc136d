"""The analyses, one folder a method."""
