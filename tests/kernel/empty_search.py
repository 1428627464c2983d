"""A search without functions, for compiling rules alone."""
