"""What a table can cost a player, so that two sets of terms can be compared."""

from msgspec.structs import astuple

from engine.table.config import LONGEST_LIVE_TURN_SECONDS, TableConfig
from engine.value import Value
from engine.variants import Limit

_LIMITS_BY_RISK: tuple[Limit, ...] = ("fixed-limit", "pot-limit", "no-limit")


class Costs(Value):
    """The terms that put chips at risk. For each of them, more is dearer."""

    small_blind: int
    big_blind: int
    ante: int
    everyone_antes: bool
    straddle: bool
    bomb_pots_a_hand: float
    bomb_pot_called: bool
    limit: int
    """The riskiest that any game has, from 0 for fixed limit."""
    raise_cap: int


class Stakes(Value):
    """What a player agrees to by sitting at a table."""

    costs: Costs
    seconds_away: int
    """How long they may be gone without missing a turn. It is the same at every live table."""

    def hurries(self, agreed: "Stakes") -> bool:
        """Whether a slow table's clock has been cut, which times out whoever relied on it."""
        return self.seconds_away < agreed.seconds_away

    def exceeds(self, agreed: "Stakes") -> bool:
        """Whether these ask more of a player in any one way, whatever they ask less of."""
        pairs = zip(astuple(self.costs), astuple(agreed.costs), strict=True)
        return self.hurries(agreed) or any(cost > before for cost, before in pairs)


def stakes_of(config: TableConfig, *, bomb_pot_called: bool) -> Stakes:
    costs = Costs(
        small_blind=config.small_blind,
        big_blind=config.big_blind,
        ante=config.ante,
        everyone_antes=config.ante > 0 and not config.big_blind_ante,
        straddle=config.straddle,
        bomb_pots_a_hand=1 / config.bomb_pot_every if config.bomb_pot_every else 0,
        bomb_pot_called=bomb_pot_called,
        limit=max(_LIMITS_BY_RISK.index(game.limit) for game in config.games),
        raise_cap=config.raise_cap,
    )
    return Stakes(costs, max(config.turn_seconds, LONGEST_LIVE_TURN_SECONDS))
