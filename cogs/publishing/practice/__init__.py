"""Threads for practice tables, so that practice neither waits for a channel nor blocks one.

`threads` finds a player one, and archives it afterwards. `ration` says when a new one may be
started, since Discord allows a channel few of those and a tournament needs them more.
"""
