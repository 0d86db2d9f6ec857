"""The poker: rules, tables and tournaments, as pure functions over frozen values.

The engine has no I/O, clock, entropy or asyncio. A step takes a state, a command, the time and a
fresh seed, and returns the next state and its news. The same arguments always give the same result.
So the caller can store a state before adopting it, and a test can replay a game from its seeds.

Play is built in layers, each on the ones before:

    cards, shuffle   cards as integers, and the deck
    ranking          which hand beats which
    variants         each game as a record
    hand             one hand, which takes `actions` and logs `events`
    table            seats, blinds, the turn clock, and one hand after another
    tournament       levels, balancing and prizes, over the same tables

Beside them are `fairness` (the sealed deck), `history` and `phh` (hand records), `stats`, `odds`,
`solver`, `opponents` (computer players), `coach` (hints and reviews), `lessons` and `amounts` (bets
as people type them). The engine knows no reader: it marks its words as `phrases` for translation,
and its parsers are told the reader's `writing`.

Three rules hold throughout:

- State is a frozen `Value`, and is stored as it stands. Read `value` before changing a field.
- A state holds hidden cards. Whatever shows a table or decides a move gets one of the `views`
  instead, which `viewing` builds.
- A player's mistake raises a `Refusal`, and changes nothing. Ours raises `BrokenInvariant`.
"""
