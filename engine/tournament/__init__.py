"""A tournament: its entries, its rising blinds, its tables and its prizes.

A `Tournament` is one value that holds all of its tables, so moving a player between two of them is
a single change. It goes from `registering` to `running` to `over`. `flow.step` is the way in. Each
command is addressed to one table by number, or to `WHOLE_TOURNAMENT`. Each table has its deadline,
and `flow.deadline` is that of the whole.

The tables are those of `engine.table`, and play their hands alike. But none deals by itself: after
every command the tournament takes in the results, evens out the tables, and says which may deal.

    terms       what the organiser chose, which must be `playable`
    typed       reading their levels, payouts and breaks
    structure   the schedule of `levels` and `breaks`
    planning    making that from the terms and the field, to last as `duration` expects
    entries     registration, and the start
    editing     changes before the start, to its `advert`, and removing an entrant
    notice      the entrants' time to withdraw after a change, and to pay a higher price
    tables      commands at a table, and when it may deal
    clock       the level clock, pauses and breaks
    add_ons     more chips for sale, at the first break
    balancing   who sits where
    knockouts   who is out, and in what place
    absence     no-shows, and a field that has all gone away
    endings     a win, a deal or a cancellation, priced by `payouts` and `icm`
    viewing     what anyone may see, as the records in `views`

The rules that it keeps:

- A hand counts only once its result is on show. Until then no standing, knockout or move gives
  away the end of an all-in.
- A pause, a break, a deal or an ending waits for the hands in play, by holding back the next ones.
  Only a table that can no longer be shown has its hand finished by time-outs.
- The chips on the tables never reach a wallet. Only entries, add-ons, refunds and the final results
  do, as news, and what is paid out equals what was paid in.
- What players must be told waits in the state, as `announcements`, until it has been sent.
"""
