"""Times every command, control and command-line verb, on a new database and on large ones."""
