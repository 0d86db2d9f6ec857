"""Computer players: a view in, an action out.

`decide` takes one turn, and `observe` learns from a finished hand. They see only what a person in
that seat would. What they remember is passed in as reads, and chance as a generator, so the same
arguments give the same answer.

A bet is chosen by working out what each opponent may hold, and then what each choice is worth
against that. `betting` runs these steps:

1. `rounds` replays the betting so far. `spots` describes each turn in it, and says how often a
   sound player folds, calls and raises there.
2. `reads` corrects those frequencies by what each opponent has done in earlier hands.
3. `prospects` plays the cards out against each holding that an opponent may have. It is the only
   step that looks at cards, so the rest serve every game.
4. `ranges` weights those holdings by the opponent's choices. One who seldom raises has a strong
   raising range.
5. `sizes` offers a few raises, and `values` prices each of them, and a call, in chips.
6. `betting` picks at random among choices of about equal value.
   `defence` keeps it from folding so often that a huge reraise would pay with any cards.

The levels and styles in `characters` all use this one method, with different numbers. A draw or a
discard goes to `throwing` instead, and the hard player's short stack to `short_stacks`. `solving`
plays heads-up Hold'em by `engine.solver`, for a caller that has a worker to run it in.
`situations` puts a hand in the solver's terms.

The method is not an equilibrium: it looks to the end of the betting round, and estimates the rest.
The bare numbers in these modules are tuned values, not rules of poker. `benchmarks.opponents`
measures what a change to one does.
"""

from engine.opponents.characters import CHARACTERS, LEVELS, Character, Level, Profile
from engine.opponents.decision import Decision, Prizes
from engine.opponents.player import decide, prepare
from engine.opponents.reads import Read, observe

__all__ = [
    "CHARACTERS",
    "LEVELS",
    "Character",
    "Decision",
    "Level",
    "Prizes",
    "Profile",
    "Read",
    "decide",
    "observe",
    "prepare",
]
