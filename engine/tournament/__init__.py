"""A tournament: its entries, its rising blinds, its tables and its prizes."""
