"""Exact cover with colours: one search for every kind that has a `cover.lp`."""
