"""Finished hands, as they are stored and shown again.

A finished hand takes three forms, which differ in what they may know:

    PastHand      what everyone saw: the rules, the seats and the log of events (`past`)
    ArchivedHand  that, with the deck's seed and every face-down card (`archive`)
    SeenHand      that, with only one viewer's face-down cards (`past`)

`archive` takes the hand from its table, and `packing` turns it into the bytes that are stored.
`ArchivedHand.seen_by` is the boundary of secrecy: whatever shows or exports a hand starts from the
`SeenHand` that it returns.

A past hand is never played through the rules again, since a newer engine could change who won.
`progress` only follows its log, moving chips and cards as each event says. On that are built
`frames`, for stepping through a hand, `choices`, for reviewing one, and the writers `pokerstars`
and `engine.phh.write`.
"""
