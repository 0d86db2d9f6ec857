"""What each button, menu and form means, as a typed value. `custom_ids` writes one as text.

discord.py is never left holding a view, so a control outlives a restart. An id comes from the user,
and may be old or forged. So it never says who is tapping, and one that acts names the decision or
the hand that it was made for.
"""

from typing import Literal

from cardroom.store.admin_log import Direction
from cardroom.store.leaderboards import Measure
from cardroom.store.standings import Period
from engine.table.commands import PlanKind
from engine.tournament.views import Phase
from engine.value import Value
from engine.variants import Limit


class ControlId(Value, array_like=True, forbid_unknown_fields=True):
    """The base of every id. Subclass it here, with a `tag` that no other has.

    A field is a whole number or a short text without a colon. The last may be None.
    """


class TableControl(ControlId):
    """The base of the ids at a table. A public message that has one is a copy of that table."""

    table: int
    """The id of its handle."""


# In a hand.

Move = Literal["fold", "really-fold", "check", "call", "raise", "allin", "pat", "twice", "once"]


class Act(TableControl, tag="act"):
    decision: int
    move: Move
    total: int | None = None
    """What to raise to."""


class AskAmount(TableControl, tag="amount"):
    decision: int


class AskRaise(TableControl, tag="sizes"):
    decision: int


class AskAllIn(TableControl, tag="all"):
    decision: int


class AmountForm(TableControl, tag="wager"):
    decision: int


class AskDiscards(TableControl, tag="pick"):
    decision: int


class DiscardMenu(TableControl, tag="throw"):
    decision: int


class ThrowCard(TableControl, tag="throw-one"):
    decision: int
    place: int
    """In the player's hand, so that the id names no card."""


class GameMenu(TableControl, tag="choose"):
    decision: int


class CallWild(TableControl, tag="wild"):
    decision: int
    wild: str


class AskWild(TableControl, tag="wilds"):
    decision: int


class WildMenu(TableControl, tag="other-wild"):
    decision: int


class TimeBank(TableControl, tag="time"):
    decision: int
    banks: int
    """How many the player had, so that a double tap spends one."""


class ChooseAhead(TableControl, tag="plan"):
    """The fields after `kind` are those of the engine's `Plan`."""

    kind: PlanKind | Literal["none", "ask-call-any"]
    hand_number: int
    street: int
    price: int
    turns_taken: int


class MyCards(TableControl, tag="cards"):
    pass


class ShowCards(TableControl, tag="show"):
    hand_number: int


class Hint(TableControl, tag="hint"):
    pass


class SkipHand(TableControl, tag="skip"):
    hand_number: int


# Coming and going.


class Join(TableControl, tag="join"):
    who: Literal["new", "back"]
    revision: int = 0
    """Of the table's terms, so that a button from before an edit buys and agrees to nothing."""


class Agree(TableControl, tag="agree"):
    decision: int


class WaitForSeat(TableControl, tag="wait"):
    pass


class Leave(TableControl, tag="leave"):
    giving_up_hand: int | Literal["ask"] = "ask"
    """The number of the hand that the player has agreed to give up, once they have been asked."""


class SitOut(TableControl, tag="out"):
    pass


class TopUp(TableControl, tag="top-up"):
    revision: int = 0


class WaitForBlind(TableControl, tag="blind"):
    answer: Literal["wait", "post"]
    revision: int = 0


# More…, and the pages that it leads to.


class More(TableControl, tag="more"):
    pass


class Explain(TableControl, tag="about"):
    topic: Literal["ranks", "rules", "seal"]


class LastHand(TableControl, tag="last"):
    hand_number: int


class ReviewAtTable(TableControl, tag="review-here"):
    hand: str = ""
    """Its label. With none, it is the player's last."""


# For a table's host.


class Manage(TableControl, tag="host"):
    order: Literal["pause", "resume", "private", "public", "ask-to-close", "close"]


class KickMenu(TableControl, tag="kick"):
    pass


class CallBombPot(TableControl, tag="bomb"):
    to: Literal["on", "off"]


class AskHost(TableControl, tag="heirs"):
    pass


class HostMenu(TableControl, tag="hand-over"):
    pass


class EditPage(TableControl, tag="terms"):
    pass


class EditMenu(TableControl, tag="edit"):
    term: Literal["game", "wild", "clock", "extras"]


class EditLimit(TableControl, tag="limit"):
    limit: Limit


class AskStakes(TableControl, tag="ask-stakes"):
    pass


class StakesForm(TableControl, tag="stakes"):
    pass


# At a tournament's table.


class Standings(TableControl, tag="standings"):
    pass


class AddOnAtTable(TableControl, tag="add-on-here"):
    pass


# For a tournament. `tournament` is the id of its game.


class Register(ControlId, tag="enter"):
    tournament: int
    edition: int = 0
    """That of the terms on show, so that nobody pays a price that they have not seen."""


class StayIn(ControlId, tag="stay-in"):
    tournament: int
    edition: int


class Withdraw(ControlId, tag="withdraw"):
    tournament: int


class AddOn(ControlId, tag="add-on"):
    tournament: int


class AgreeToStart(ControlId, tag="begin"):
    tournament: int


class CallOff(ControlId, tag="call-off"):
    tournament: int
    phase: Phase
    """When it was asked, since cancelling means something else once play has begun."""
    extent: Literal["week", "series"]


class JustThisWeek(ControlId, tag="one-week"):
    tournament: int
    edit: int


class LetBack(ControlId, tag="let-back"):
    tournament: int
    player: int
    """The one who was kicked out."""


class AnswerDeal(ControlId, tag="deal"):
    tournament: int
    offer: int
    answer: Literal["yes", "no"]


class TournamentStatus(ControlId, tag="status"):
    tournament: int


class Structure(ControlId, tag="structure"):
    tournament: int
    page: int = 1


class PlayersPage(ControlId, tag="field"):
    tournament: int
    page: int


class ResultsList(ControlId, tag="past"):
    page: int


class ResultsMenu(ControlId, tag="past-pick"):
    list_page: int


class ResultsPage(ControlId, tag="places"):
    tournament: int
    page: int
    list_page: int
    """Where in the list of past tournaments to go back to."""


# Past hands. `hand` is a label, as `cardroom.hand_labels` reads them.


class HandsPage(ControlId, tag="hands"):
    before: str = ""


class HandMenu(ControlId, tag="recall"):
    pass


class HandStep(ControlId, tag="step"):
    hand: str
    step: int
    button: str
    """Two buttons often lead to the same step, and no two in a message may share an id."""


class Proof(ControlId, tag="proof"):
    hand: str


class AskToShare(ControlId, tag="share"):
    hand: str


class ShareHand(ControlId, tag="publish"):
    hand: str
    own_cards: Literal["with", "without"]


class OpenReview(ControlId, tag="review"):
    hand: str = ""
    """With none, it is the player's last."""


class ReviewStep(ControlId, tag="decision"):
    hand: str
    decision: int
    """An index into the player's own decisions in that hand."""
    button: str
    """As in `HandStep`."""


class Costliest(ControlId, tag="costliest"):
    pass


# The lessons. A step is given by its key.


class Lesson(ControlId, tag="lesson"):
    step: str
    choice: int | None = None
    """The index of an answer to its question."""


class LessonWager(ControlId, tag="lesson-wager"):
    """The form for the size of a bet or raise."""

    step: str


class LessonTopic(ControlId, tag="topic"):
    """Unlike `Lesson`, it cannot be the same as the id of the Back button beside it."""

    first_step: str


class LessonTopics(ControlId, tag="topics"):
    back_to: str


class LessonsEnd(ControlId, tag="learned"):
    back_to: str


class FirstPractice(ControlId, tag="first-hand"):
    pass


# For admins. Each player is given by their id, and 0 is anyone.


class LogPage(ControlId, tag="log"):
    admin: int
    player: int
    direction: Direction
    than: int
    """The id of the entry at that end of the page which was tapped."""


class PairsPage(ControlId, tag="pairs"):
    player: int
    page: int


class PairsOf(ControlId, tag="pairs-of"):
    """Unlike `PairsPage`, it cannot be the same as the id of the Back button beside it."""

    player: int


class PairMenu(ControlId, tag="pair"):
    """The fields say which page to go back to."""

    player: int
    page: int


class StrikePlayer(ControlId, tag="strike"):
    player: int


class UndoStrike(ControlId, tag="unstrike"):
    strike: int


class StrikeMenu(ControlId, tag="strikes"):
    pass


# Everything else.


class LeaderboardPage(ControlId, tag="board"):
    by: Measure
    period: Period
    page: int


class SeasonPage(ControlId, tag="season"):
    season: int
    page: int


class ShareStats(ControlId, tag="stats"):
    discord_id: int


class HelpMenu(ControlId, tag="help"):
    pass


class PingMenu(ControlId, tag="ping"):
    pass


class LanguageMenu(ControlId, tag="language"):
    pass


class SwitchDms(ControlId, tag="dms"):
    to: Literal["on", "off"]


class Erase(ControlId, tag="erase"):
    stage: Literal["ask", "sure", "keep"]


KINDS = [
    kind
    for base in (ControlId, TableControl)
    for kind in base.__subclasses__()
    if kind is not TableControl
]
