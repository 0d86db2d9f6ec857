"""Views turned into words and pictures, for Discord and the terminal alike.

Each module words one subject: `table`, `results`, `odds`, `refusals` and so on. Its functions take
a view, or a service's answer, and return text. Those named `..._lines` return a list of lines, and
a front end chooses which to show and fits them to its own limits. `tournament` has the words for
tournaments, and `picture` draws. `typed` goes the other way, from what a player typed to an action.

The rules:

- A table is seen only through its view, so nothing here can give away a card that the viewer may
  not see. `make lint` refuses an import of anything that holds one.
- Bold type, mentions, times and commands go through a `Markup`, so one wording serves both front
  ends. So does text that a user wrote, which `Markup.quote` makes safe to show.
- Words are in the language of the running task, by the rules in `cardroom.language`.
- Nothing here sends a message, changes a game or reads the clock.
"""
