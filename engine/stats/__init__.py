"""Statistics of a finished hand, taken from its public view so that none can hold a hidden card.

`summary` gathers how each player played, what they showed, and any all-in. `luck` later puts a
value on the all-in. Only that loads NumPy, which is why nothing is gathered here.
"""
