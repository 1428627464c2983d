"""The built-in kinds. Each package holds only what its folder of encodings cannot say."""
