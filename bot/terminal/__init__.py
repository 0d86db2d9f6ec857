"""The terminal table: the same runner, engine and wording as in Discord."""
