"""An organiser's levels, payouts and breaks, as they would type or paste them.

A slash command's option turns new lines and tabs into spaces, so nothing here depends on lines.
These modules only read. `set_terms` refuses what has been read but cannot be played.

    thousands  other languages' ways to write a large blind
    cells      the figures in a list of levels, and what is said of each
    rows       those, cut into levels and breaks
    levels     the whole list, with its headings
    payouts    each place's percentage
    breaks     how long they last, and how often they come
    text       what they all share, and their refusals
"""
