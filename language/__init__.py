"""Sentences, tokens, terms and names in text."""
