"""Deals from files, as people and programs save them.

Bytes become text (`text`), text becomes entries (`tables`, `json_forms`), and entries become rows
(`entries`).
"""

from .deal_file import DealFile, read_deal_text, read_deals

__all__ = ["DealFile", "read_deal_text", "read_deals"]
