"""Hand histories in the PHH format: reading them, checking them, and writing our own.

A PHH file is TOML, with a table of fields for each hand. Reading narrows it step by step:

    document  from a file's text to each hand's table
    read      from a table to a `Record`, with its fields checked and its amounts in chips
    replay    from a record to a verdict, by playing it through the engine
    seen      from a record to the hand as one of its players saw it, for a review
    players   from a file's hands to who played them, and whose file it is

`write` goes the other way, from one of our past hands to a table. `notation` has what both ways
share: how PHH spells games, amounts, cards and actions.

A file may come from anywhere. So it is read a hand at a time, a hand's size is bounded, and
whatever is wrong with one becomes a `BadHistory` that does not stop the rest. docs/replay.md says
what is accepted.
"""
