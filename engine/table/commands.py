"""Everything that can be asked of a table. Players are named by id.

A command from a button may arrive late, or twice. So several carry what the player saw, such as a
decision's number, and are refused if that has changed. None there skips the check.
"""

from typing import Literal

from engine.actions import Action
from engine.table.config import TableConfig
from engine.value import Value

PlanKind = Literal["check-fold", "check", "call", "call-any", "check-fold-all"]


class Plan(Value):
    """A choice made ahead of a player's turn. It holds for one betting round.

    "check-fold-all" holds to the end of the hand, and plays each turn as a time-out would.
    """

    kind: PlanKind
    hand_number: int
    street: int
    price: int = 0
    """The bet that the player saw. A plain check or call holds only while it stands."""
    turns_taken: int = 0
    """By the player in this hand, so that a second tap cannot plan their next turn too."""


class Act(Value):
    """Take one's turn in the hand."""

    player: int
    action: Action
    decision: int | None = None
    """The decision that a button was made for. A typed command takes the present one."""


class PlanAhead(Value):
    """Set the player's plan for their next turn, or with None clear it."""

    player: int
    plan: Plan | None


class UseTimeBank(Value):
    """Spend a time bank, to add to the clock of one's own turn."""

    player: int
    decision: int | None = None
    banks: int | None = None
    """How many the player saw that they had, so that a double tap spends one."""


class ShowCards(Value):
    """Show one's cards by choice, while the result is on show."""

    player: int
    hand_number: int | None = None


class ChooseGame(Value):
    """The button's pick, in dealer's choice."""

    player: int
    key: str
    decision: int | None = None
    wild: str | None = None
    """As in `CallWild`. None leaves them as they stand."""


class CallWild(Value):
    """The button says which cards are wild, before picking the game."""

    player: int
    wild: str
    """It may be `NO_WILD`."""
    decision: int | None = None


class SitIn(Value):
    """Come back to the game. A player who owes a blind posts it, or waits for the big blind."""

    player: int
    wait_for_blind: bool = False


class SitOut(Value):
    player: int


class Tick(Value):
    """The deadline of this decision has come."""

    decision: int


class RestartClock(Value):
    """The players could not play for a while, so whoever they wait for gets time back.

    A live table starts its clock afresh. A slow one goes by these fields.
    """

    lost: float | None = None
    """The seconds that the gap lasted, or None where that is not known, as after a crash."""
    in_sight: bool = True
    """The players can play again. Otherwise the clock stays stopped until the next of these."""


PlayCommand = Act | PlanAhead | UseTimeBank | ShowCards | SitIn | SitOut
"""These mean the same in a cash game and a tournament."""


class Join(Value):
    player: int
    buy_in: int
    wait_for_blind: bool = False
    owns: int | None = None
    """All the player's chips, in their wallet or in other games. None where there is no limit."""


class JoinWaitingList(Value):
    player: int


class Agree(Value):
    """Play on at the higher stakes that this decision announces."""

    player: int
    decision: int


class Leave(Value):
    player: int


class TopUp(Value):
    player: int
    amount: int
    holding: int | None = None
    """The chips that the amount was worked out from, so that a double tap buys once."""
    wait_for_blind: bool = False
    """For a player who has no chips, and is dealt in again."""


class Managed(Value):
    """A command that only the table's host or an admin may give."""

    by: int
    admin: bool


class Close(Managed):
    """Cash everyone out and close, once the hand in play is over."""


class Pause(Managed):
    """Deal no new hand for a while. The hand in play goes on."""


class Resume(Managed):
    pass


class Kick(Managed):
    player: int


class Invite(Managed):
    player: int


class SetInvitationOnly(Managed):
    on: bool


class Edit(Managed):
    """Play under these settings from the next hand."""

    config: TableConfig
    replacing: TableConfig
    """Those that they were worked out from, so that two edits at once do not undo each other."""


class CallBombPot(Managed):
    on: bool


class HandOver(Managed):
    """Make another player the host."""

    player: int


class VoidHand(Value):
    """An admin returns every stack to what it was before the hand in play."""

    by: int


class Abandon(Value):
    """Finish the hand by the time-out rules, and close."""

    by: int | None = None
    """The admin who asked. None where the table can no longer be shown."""


Command = (
    PlayCommand
    | Tick
    | RestartClock
    | ChooseGame
    | CallWild
    | Join
    | JoinWaitingList
    | Agree
    | Leave
    | TopUp
    | Close
    | Pause
    | Resume
    | Kick
    | Invite
    | SetInvitationOnly
    | Edit
    | CallBombPot
    | HandOver
    | VoidHand
    | Abandon
)
