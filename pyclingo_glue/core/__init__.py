"""What every kind needs and no kind owns. Nothing in here knows a puzzle."""
