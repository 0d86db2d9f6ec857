"""Checking recorded hands, by playing them through the engine that runs live tables.

The replayer starts an ordinary `Hand` and gives it the recorded actions, so a replay tests our
rules as well as the record. For each hand:

1. `stakes` makes the rules and forced bets, and `cards` a script that deals the recorded cards in
   place of a deck.
2. `play` takes the actions in order, and refuses the hand at the first illegal one.
3. `payout` reads the finishing stacks. Where the record mucks a hand or hides its cards, it awards
   the pots again.
4. `result` compares those stacks with the recorded ones, allowing for rake.

`report` does this for each hand of a file, and gives a verdict.

Other rooms' rules differ a little from ours. Those differences are kept out of the engine. An
action that it will not take gets a second look here: `wagers` for the size of a bet, `stud` for who
opens a round, and `play` for a turn that we would not have offered. docs/replay.md lists what is
tolerated.
"""

from engine.phh.errors import BadHistory
from engine.phh.replay.report import Report, Verdict, replay_blocks, stacks_text

__all__ = ["BadHistory", "Report", "Verdict", "replay_blocks", "stacks_text"]
