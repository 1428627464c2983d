"""Benchmarks: from a suite to checked results, tables and plots."""

from pyclingo_glue.bench.runner import Outcome, run

__all__ = ["Outcome", "run"]
