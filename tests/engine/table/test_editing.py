"""A cash table's terms change between hands, and what the old ones counted stays right."""

import msgspec
import pytest

from engine.errors import ImpossibleGame
from engine.history.archive import archive
from engine.stats.counts import count_hand
from engine.table.commands import (
    CallBombPot,
    CallWild,
    ChooseGame,
    Close,
    Edit,
    HandOver,
    Join,
    JoinWaitingList,
    Kick,
    Leave,
    Pause,
    SetInvitationOnly,
    ShowCards,
    SitIn,
    SitOut,
)
from engine.table.config import configure
from engine.table.errors import (
    BuyInOutOfRange,
    CannotHost,
    MustBringBack,
    NotTheHost,
    NotYourTurn,
    StaleDecision,
    TableClosing,
    TableFull,
)
from engine.table.news import NewHost, SeatOffered
from engine.table.state import Table
from tests.support.cash_table import A, B, C, CashTable, D, E

DAY = 86_400


def rules(table):
    return table.view().hand.rules


def test_the_hand_in_play_and_its_record_keep_the_old_terms():
    table = CashTable(A, B, game="stud")
    table.edit(game="omaha", big_blind=50, wild="2", seats=3)
    table.finish_hand()
    table.send(ShowCards(A))
    past = archive(table.state).hand
    assert (past.rules.game, past.rules.small_bet, past.rules.wild) == ("stud", 20, None)
    assert (past.small_blind, past.table_size) == (10, 8)

    table.deal_on_new_terms()
    assert (rules(table).game, rules(table).small_bet, rules(table).wild) == ("omaha", 50, "2")


def test_statistics_count_each_hand_in_its_own_big_blinds():
    table = CashTable(A, B)
    table.edit(big_blind=100)
    table.finish_hand()
    before = count_hand(table.view().hand)
    table.deal_on_new_terms()
    table.finish_hand()
    after = count_hand(table.view().hand)
    won = [(winner.net, winner.big_blinds) for winner, _ in (before, after)]
    assert won == [(10, 0.5), (50, 0.5)]


def test_an_edit_that_is_waiting_is_stored_with_the_table():
    table = CashTable(A, B)
    table.edit(big_blind=50)
    stored = msgspec.msgpack.encode(table.state)
    assert msgspec.msgpack.decode(stored, type=Table) == table.state


def test_only_the_host_or_an_admin_edits_and_only_the_terms_that_they_saw():
    table = CashTable(A, B)
    old, new = table.state.config, configure(big_blind=50)
    with pytest.raises(NotTheHost):
        table.send(Edit(B, False, new, old))
    table.send(Edit(E, True, new, old))
    with pytest.raises(StaleDecision):
        table.send(Edit(A, False, configure(game="omaha"), old))
    table.send(Close(A, False))
    with pytest.raises(TableClosing):
        table.edit(game="omaha")


def test_a_game_without_room_for_those_seated_is_refused_by_name():
    table = CashTable(*range(1, 8))
    with pytest.raises(ImpossibleGame) as refusal:
        table.edit(game="five-card-draw")
    assert str(refusal.value.advice).endswith("and Five-Card Draw has room for only 6.")
    with pytest.raises(ImpossibleGame) as refusal:
        table.edit(seats=6)
    assert str(refusal.value.advice).endswith("cannot go down to 6.")


def test_a_newcomer_meets_the_seats_and_buy_ins_of_the_edit_that_is_waiting():
    table = CashTable(A, B)
    table.edit(seats=3, big_blind=100)
    with pytest.raises(BuyInOutOfRange):
        table.send(Join(C, 400))
    table.send(Join(C, 10_000))
    with pytest.raises(TableFull):
        table.send(Join(D, 10_000))


def test_added_seats_are_offered_to_the_waiting_list():
    table = CashTable(A, B, seats=2)
    table.send(JoinWaitingList(C))
    table.edit(seats=3)
    table.next_hand()
    assert [news.player for news in table.news if isinstance(news, SeatOffered)] == [C]
    with pytest.raises(ImpossibleGame):
        table.edit(seats=2)
    table.send(Join(C, 2_000))


@pytest.mark.parametrize("leaver", [B, C, D, E])
@pytest.mark.parametrize("hands", [0, 2])
def test_taking_seats_away_leaves_the_blinds_where_they_would_have_been(leaver, hands):
    edited, untouched = CashTable(A, B, C, D, E), CashTable(A, B, C, D, E)
    for table in edited, untouched:
        for _ in range(hands):
            table.next_hand()
        table.send(Leave(leaver))
        table.finish_hand()
    edited.edit(seats=4)
    edited.deal_on_new_terms()
    untouched.next_hand()
    assert len(edited.state.seats) == 4
    assert edited.order() == untouched.order()
    assert edited.state.deal.forced == untouched.state.deal.forced


def test_a_rotation_keeps_its_place_until_its_games_change():
    table = CashTable(A, B, game="holdem, omaha, razz")
    table.next_hand()
    table.next_hand()
    table.edit(big_blind=10)
    table.deal_on_new_terms()
    assert rules(table).game == "omaha"
    table.next_hand()
    assert rules(table).game == "razz"

    table.edit(game="badugi, stud")
    table.deal_on_new_terms()
    games = []
    for _ in range(3):
        games.append(rules(table).game)
        table.next_hand()
    assert games == ["badugi", "badugi", "stud"]


def owing_a_blind():
    table = CashTable(A, B, C, D)
    table.send(SitOut(D))
    table.next_hand()
    table.send(SitIn(D))
    assert table.view().seat_of(D).owes_blind
    return table


def test_a_blind_that_is_owed_is_paid_at_the_new_stakes():
    table = owing_a_blind()
    table.edit(big_blind=10)
    table.deal_on_new_terms()
    (missed,) = (blind for blind in table.state.deal.forced.blinds if blind.bet == "missed blind")
    assert (table.order()[missed.position], missed.amount) == (D, 10)


def test_nobody_owes_a_blind_where_no_game_has_one():
    table = owing_a_blind()
    table.edit(game="stud")
    table.deal_on_new_terms()
    assert not table.view().seat_of(D).in_debt


def test_lower_buy_ins_are_no_way_to_take_chips_off_the_table():
    table = CashTable(A, B, C)
    table.send(Leave(A))
    table.finish_hand()
    table.edit(big_blind=2)
    with pytest.raises(MustBringBack):
        table.send(Join(A, 400))
    table.send(Join(A, 2_000))


def test_a_slow_table_that_is_made_fast_does_not_count_the_hours_that_it_has_waited():
    table = CashTable(A, B, turn_seconds=DAY)
    table.send(SitOut(B))
    table.send(Pause(A, False))
    table.next_hand()
    table.now += DAY
    table.edit(turn_seconds=45)
    assert table.view().seat_of(B).status == "sitting out"
    assert table.state.deadline == table.now + 10 * 60
    assert table.state.paused_until == table.now + 15 * 60


def test_a_called_bomb_pot_is_played_once_and_leaves_the_blinds_where_they_were():
    table = CashTable(A, B, C)
    table.send(CallBombPot(A, False, on=True))
    table.deal_on_new_terms()
    assert table.view().bomb_pot
    assert (table.view().hand.pot, len(table.view().hand.boards[0])) == (120, 3)
    table.next_hand()
    assert (table.view().bomb_pot, table.posts("big blind")) == (False, [A])


def test_a_called_bomb_pot_needs_shared_cards():
    with pytest.raises(ImpossibleGame):
        CashTable(A, B, game="stud").send(CallBombPot(A, False, on=True))

    table = CashTable(A, B, game="razz, omaha")
    table.send(CallBombPot(A, False, on=True))
    table.deal_on_new_terms()
    assert not table.view().bomb_pot
    table.next_hand()
    assert table.view().bomb_pot

    table.send(CallBombPot(A, False, on=True))
    table.edit(game="razz")
    assert not table.view().bomb_pot_called


def test_the_dealer_calls_wild_cards_for_one_hand():
    table = CashTable(A, B, game="dealers-choice")
    with pytest.raises(NotYourTurn):
        table.send(CallWild(B, "2"))
    table.send(CallWild(A, "2"))
    assert {"razz", "short-deck"}.isdisjoint(game.key for game in table.view().menu)
    with pytest.raises(ImpossibleGame):
        table.send(ChooseGame(A, "razz"))
    table.send(ChooseGame(A, "stud"))
    assert rules(table).wild == "2"

    table.next_hand()
    table.tick()
    assert (rules(table).game, rules(table).wild) == ("stud", None)


def test_the_dealer_can_overrule_the_tables_wild_cards():
    table = CashTable(A, B, game="dealers-choice", wild="jokers")
    table.send(ChooseGame(A, "holdem", wild="none"))
    assert (rules(table).wild, len(rules(table).deck)) == (None, 52)
    table.next_hand()
    table.send(ChooseGame(B, "holdem"))
    assert (rules(table).wild, len(rules(table).deck)) == ("jokers", 54)


def test_calling_wild_cards_earns_one_fresh_clock_and_holds_if_no_game_follows():
    table = CashTable(A, B, game="dealers-choice")
    table.send(ChooseGame(A, "razz"))
    table.next_hand()
    table.now += 15
    table.send(CallWild(B, "2"))
    deadline = table.now + 20
    table.now += 15
    table.send(CallWild(B, "K"))
    assert table.state.deadline == deadline
    table.tick()
    assert (rules(table).game, rules(table).wild) == ("holdem", "K")


def test_a_change_while_the_dealer_is_choosing_is_announced_before_they_choose_again():
    table = CashTable(A, B, game="dealers-choice")
    asked_in = table.state.decision
    table.send(CallBombPot(A, False, on=True))
    with pytest.raises(StaleDecision):
        table.send(ChooseGame(A, "holdem", asked_in))
    table.agree(B)
    table.tick()
    assert table.actor == A
    assert all(game.variant.board_size for game in table.view().menu)


def test_the_table_is_handed_only_to_someone_who_is_staying():
    table = CashTable(A, B, C)
    table.send(Kick(A, False, C))
    for player in C, D:
        with pytest.raises(CannotHost):
            table.send(HandOver(A, False, player))
    table.send(HandOver(A, False, B))
    assert (table.view().host, table.view().notices) == (B, (NewHost(B),))
    with pytest.raises(NotTheHost):
        table.send(HandOver(A, False, A))


def test_a_host_who_leaves_hands_on_to_someone_who_is_playing_and_may_come_back():
    table = CashTable(A, B, C)
    table.send(SetInvitationOnly(A, False, on=True))
    table.send(SitOut(B))
    table.send(Leave(A))
    table.finish_hand()
    assert table.view().host == C
    assert NewHost(C) in table.view().notices
    table.send(Join(A, 2_000))
