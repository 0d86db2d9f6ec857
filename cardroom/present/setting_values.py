"""Values that the settings of a server, a table and a tournament all word alike."""

from cardroom.language import number, tr, tr_as


def blinds_text(small: int, big: int) -> str:
    """Blinds as figures alone: "10/20"."""
    return f"{number(small)}/{number(big)}"


def ante_text(amount: int, *, by_big_blind: bool = False) -> str:
    """An ante as an item in a list of stakes: "ante 5"."""
    if by_big_blind:
        return tr("big-blind ante {amount}", amount=amount)
    return tr("ante {amount}", amount=amount)


def change_text(setting: str, old: str, new: str) -> str:
    """A setting, from what to what: "Blinds: 10/20 → 25/50"."""
    return tr("{setting}: {old} → {new}", setting=setting, old=old, new=new)


def on_or_off(on: bool) -> str:
    return tr_as("term", "on") if on else tr_as("term", "off")


def yes_or_no(yes: bool) -> str:
    return tr_as("setting", "yes") if yes else tr_as("setting", "no")
