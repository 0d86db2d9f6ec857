"""Counts with their nouns, such as "3 hands", to stand alone or be a field of a sentence.

Each is a message of its own, so a translation can give it the forms that its sentences need. Where
the count also governs a verb or an adjective, write the whole sentence with `tr_plural` instead.
"""

from cardroom.language import tr_plural


def chips(count: int) -> str:
    return tr_plural("{count} chip", "{count} chips", count)


def hands(count: int) -> str:
    # Translators: a hand is one deal, from the shuffle to the award of the pot.
    return tr_plural("{count} hand", "{count} hands", count)


def players(count: int) -> str:
    return tr_plural("{count} player", "{count} players", count)


def cards(count: int) -> str:
    return tr_plural("{count} card", "{count} cards", count)


def seconds(count: int) -> str:
    return tr_plural("{count} second", "{count} seconds", count)


def minutes(count: int) -> str:
    return tr_plural("{count} minute", "{count} minutes", count)


def hours(count: int) -> str:
    return tr_plural("{count} hour", "{count} hours", count)


def days(count: int) -> str:
    return tr_plural("{count} day", "{count} days", count)
