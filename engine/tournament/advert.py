"""What a tournament is advertised as, and which changes to that matter to whom."""

from msgspec.structs import replace

from engine.tournament.errors import LeagueIsForAdmins
from engine.tournament.terms import Terms
from engine.value import Value


class Advert(Value):
    """All that an edit can change."""

    terms: Terms
    starts_at: float | None
    weekly: bool = False


class Change(Value):
    """One week's game, before an edit and after it."""

    before: Advert
    after: Advert

    @property
    def differs(self) -> bool:
        return self.after != self.before


def needs_notice(before: Advert, after: Advert) -> bool:
    """Whether a change could make an entrant wish to withdraw. Any does, but for these few."""
    old = before.terms
    new = after.terms
    without_the_harmless = replace(
        new,
        name=old.name,
        most_players=old.most_players,
        buy_in=max(old.buy_in, new.buy_in),
        league=old.league and new.league,
    )
    return without_the_harmless != old or after.starts_at != before.starts_at


def within_rights(before: Advert, wanted: Advert, *, admin: bool) -> Advert:
    """What comes of a change, given who makes it.

    An admin put it in the league as it then was. So a member who does more than rename it, or end
    its series, takes it out.
    """
    if admin or not wanted.terms.league:
        return wanted
    if not before.terms.league:
        raise LeagueIsForAdmins
    renamed = replace(before.terms, name=wanted.terms.name)
    if wanted == Advert(renamed, before.starts_at, before.weekly and wanted.weekly):
        return wanted
    return replace(wanted, terms=replace(wanted.terms, league=False))
