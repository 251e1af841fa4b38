"""Many deals at once: from seeds, arrays and files, on threads or a cluster."""

from .api import odds, solve_chunks, solve_many
from .cluster import dask_executor
from .estimate import Odds
from .reading import DealFile, read_deal_text, read_deals
from .results import Results
from .writing import solve_to_file

__all__ = [
    "DealFile",
    "Odds",
    "Results",
    "dask_executor",
    "odds",
    "read_deal_text",
    "read_deals",
    "solve_chunks",
    "solve_many",
    "solve_to_file",
]
