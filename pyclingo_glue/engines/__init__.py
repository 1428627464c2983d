"""Searches over what the rules derive. They know no puzzle."""
