"""The types, errors and settings that every layer shares."""
