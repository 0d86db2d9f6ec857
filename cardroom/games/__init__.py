"""Running games: cash tables and tournaments, from their opening to their last message.

    front end --command--> handle --> Runner --> Game.step --> engine
        ^                               |
        +------ "this has changed" -----+--> persist --> one transaction

- A `Game` is a frozen value that wraps the engine's state. `CashGame` and `TournamentGame` are the
  two kinds, and each is stored as one snapshot.
- A `Runner` owns one game, and is the only thing that steps it. What it has committed is in a
  `GameState`, from which the views are made.
- Its `Timekeeper` makes the moves that nobody asks for. `OwnMoves` finds them, and leaves those of
  hard computer players to the `ComputerWorker`. `skipping` has a practice table make its own moves
  without their pauses.
- A finished hand is stored, unless it is practice, which `PracticeHands` keeps in memory.
- The `Lobby` knows which game is in which channel, and opens and resumes them.
- A front end never sees a `Game`, which holds hidden cards. It gets a `TableHandle` or a
  `TournamentHandle`, which take commands and give views.

The card room never waits for its front end. It says that something has changed, and the front end
says later, through the handle, when the players can see it.
"""
