//! Play without seeing the stock.
