"""Tournaments and seasons in words.

- `summary`: the tournament's card, which is the message that shows its terms and its standings.
- `rewards`: its prizes and whether it counts for the league, for the field as it stands.
- `details` and `structure`: its whole field, and its levels, which are a tap away from the card.
- `pace`: how long it should last, and how fast its stakes rise.
- `add_on`: the chips that are sold at its first break.
- `announcements`: what is posted as it goes on.
- `recap`: what is posted at its end.
- `past`: the tournaments that are over, as they are looked up later.
- `places`: the results, as both of those set them out.
- `replies`, `edit_replies`, `refusals` and `typed_refusals`: the answers to its commands.
- `changes`: what an edit changed, from what to what.
- `table`: what a table says differently when it is part of one.
- `seasons`: the points that tournaments add up to.
- `phrases`: what the others share.

A large field can outgrow a message. The recap is split, but any other function with a list to give
takes `most`, the number of entries that there is room for, and its caller can ask again with fewer.
"""
