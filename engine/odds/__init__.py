"""Each hand's share of the pot.

`typed` reads a question, `equity` answers it, and `runout` does both for an all-in at a table.
Only the last two load NumPy, which is why nothing is gathered here.
"""
