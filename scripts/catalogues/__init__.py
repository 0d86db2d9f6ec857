"""Keeps the catalogues in step with the source. docs/translating.md says how to use it.

`gathering` finds the messages, `faults` says what is wrong with a translation, and `marking` finds
English that would never reach a catalogue. `compiling` makes the files that the bot reads.
"""
