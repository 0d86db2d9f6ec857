"""A table: seats, blinds, the turn clock, and one hand after another.

A `Table` is driven by `commands`, and reports `news`. `cash.step` is the way in for a cash game. A
tournament has a step of its own, which uses the same `dealer`, `turns` and `gaps`.

A table is always in one stage, and goes round them in this order:

    waiting   no hand is on show: there are too few players, or the deal is held back
    changing  new terms are on show, and anyone who has yet to agree to higher stakes is asked
    choosing  in dealer's choice, the button picks the game and its wild cards
    playing   a player is to act
    run-out   an all-in has been dealt and paid, and is being shown street by street
    result    the finished hand stays on show for a while

It ends at `closed`, with nobody seated.

The table keeps no timer. It sets a `deadline`, and its caller sends `Tick` when that comes. Each
turn and each stage has a new `decision` number. A `Tick` or a button carries the number that it was
made for, so one that comes late or twice is refused instead of acting on the next decision.

A seat's stack stands still during a hand, whose chips move inside the `Hand`. If a player in it
leaves or tops up, that is only noted on their seat until the result is on show. So dropping a hand
gives every stack back. Chips enter and leave a cash game only with `BoughtIn` and `CashedOut` news.

    config    the settings, and whether they can be played
    revision  new settings from old ones and a few changes
    editing   bringing those in between hands
    stakes    whether one set of terms asks more of a player than another
    consent   announcing a change, and asking before the stakes rise
    hosting   who runs the table
    waits     how long it waits for each thing, at a live table and at a slow one
    seating   buy-ins, top-ups, cash-outs and the waiting list
    lineup    who is dealt in, and what each posts
    dealer    which game is next, and its deal
    turns     the hand in play, and its clock
    gaps      picking up after downtime
    voiding   taking a hand back
"""
