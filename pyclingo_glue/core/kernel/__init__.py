"""The kernel: stratified ASP rules, run as functions on bitboards. See docs/kernel.md.

The compiled back end is `kernel.native`, which only those who need it import.
"""

from pyclingo_glue.core.kernel.circuit import Signature, Sum
from pyclingo_glue.core.kernel.integers import bits, function, source
from pyclingo_glue.core.kernel.lifting import Kernel, lift
from pyclingo_glue.core.kernel.patterns import TABLES, Pattern, Patterns
from pyclingo_glue.core.kernel.refusals import LiftError

__all__ = [
    "TABLES",
    "Kernel",
    "LiftError",
    "Pattern",
    "Patterns",
    "Signature",
    "Sum",
    "bits",
    "function",
    "lift",
    "source",
]
