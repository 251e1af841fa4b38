"""Exact solver, odds and advice for Aces High and Aces Up solitaire."""

from lazy_loader import attach_stub as _attach_stub

from . import errors as errors
from ._core import VERSION as _VERSION

# Each name of __init__.pyi is imported on first use, since NumPy takes longer than all the rest.
__getattr__, __dir__, __all__ = _attach_stub(__name__, __file__)
__version__ = _VERSION
__all__.append("__version__")
