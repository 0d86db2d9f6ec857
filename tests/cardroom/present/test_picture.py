"""What the pictures show, and the files that they make."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from statistics import median

import pytest
from msgspec.structs import replace
from PIL import Image, features

from cardroom.people import People, Person
from cardroom.present.picture import avatar_pixels, cards_picture, strip, table_picture
from cardroom.present.picture.drawing import blank, painted
from cardroom.present.picture.figures import rough, short
from cardroom.present.picture.lettering import SMALLEST, text
from cardroom.present.picture.palette import Colour
from cardroom.present.picture.showdown import was_shown_down
from cardroom.present.picture.table import arrange
from engine.actions import Call, Discard, Fold, RaiseTo
from engine.cards import JOKERS, card_text, parse_cards
from engine.table.commands import Act, Close, Pause, ShowCards, SitOut, VoidHand
from engine.variants import GAMES
from tests.support.avatars import has_colour, photo_avatar, png_of
from tests.support.seeded_tables import (
    HOST,
    NAMES,
    Scene,
    calling,
    cast,
    in_tournament,
    shoving,
    varied_views,
)

CARD_NAMES = {card_text(card) for card in range(JOKERS[1])}


def sprites(view, people=None, equities=None):
    return [piece.sprite for group in arrange(view, people or cast(), equities) for piece in group]


def labels(view, people=None, equities=None):
    return [sprite.label for sprite in sprites(view, people, equities)]


def seat_labels(view, player, people=None):
    groups = ([piece.sprite.label for piece in group] for group in arrange(view, people or cast()))
    return next(group for group in groups if NAMES[player - 1] in group)


def cards_with(colour, view):
    """The cards on which this colour appears."""
    return {
        sprite.label
        for sprite in sprites(view)
        if sprite.label in CARD_NAMES
        and has_colour(painted(blank(80, 110, Colour.WELL), [sprite.at(0, 0)]), colour.value)
    }


def face_down(drawn):
    return sum(int(label.split()[0]) for label in drawn if label.endswith("face down"))


def test_nine_seats_with_avatars_make_a_small_jpeg_of_one_size():
    avatars = {player: avatar_pixels(photo_avatar(player)) for player in cast()}
    views = varied_views(0, 400, seats=9)[::10]
    pictures = [table_picture(view, cast(), avatars=avatars) for view in views]
    assert median(map(len, pictures)) <= 60_000
    images = [Image.open(BytesIO(picture)) for picture in pictures]
    assert {(image.format, image.size) for image in images} == {("JPEG", (604, 552))}
    assert has_colour(images[0], Colour.FELT_LIT.value)


def test_a_fresh_process_draws_the_same_bytes_without_loading_hidden_state():
    script = """
import pickle, sys
from cardroom.people import People
from cardroom.present.picture import table_picture
picture = table_picture(pickle.load(sys.stdin.buffer), People())
secret = {"engine.hand", "engine.shuffle", "engine.table.state", "engine.viewing"}
assert not (secret | {"matplotlib"}) & set(sys.modules)
sys.stdout.buffer.write(picture)
"""
    view = Scene(policy=shoving).result()
    with ThreadPoolExecutor(1) as worker:
        ours = worker.submit(table_picture, view, People()).result()
    assert subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(view)) == ours


def test_every_turn_changes_the_picture_and_drawing_it_again_does_not():
    views = list(Scene(3).views())
    pictures = [table_picture(view, cast()) for view in views]
    assert len(set(pictures)) == len(views)
    assert [table_picture(view, cast()) for view in Scene(3).views()] == pictures


@pytest.mark.parametrize("game", GAMES)
def test_the_cards_drawn_are_those_in_the_view(game):
    for view in Scene(1, players=4, game=game).views():
        hand, drawn = view.hand, labels(view)
        live = [player for player in hand.players if not player.folded]
        public = [card for player in live for card in player.up + player.shown]
        expected = sorted(map(card_text, [*public, *hand.boards[0]]))
        assert sorted(label for label in drawn if label in CARD_NAMES) == expected
        # After a showdown, a hand that has no card to show is taken away.
        holding = [player for player in live if player.up or not was_shown_down(hand)]
        assert face_down(drawn) == sum(player.face_down for player in holding)
        assert drawn.count("button") == GAMES[game].has_blinds


def test_a_viewer_sees_their_own_cards_even_after_folding():
    scene = Scene(players=3)
    player = scene.view().actor
    scene.send(Act(player, Fold()))
    own = scene.view(player)
    assert CARD_NAMES & set(labels(own)) == set(map(card_text, own.hand.cards))
    assert not CARD_NAMES & set(labels(scene.view()))


def test_each_plate_says_what_its_player_did():
    scene = Scene(players=5)
    scene.send(SitOut(5))
    scene.send(Act(4, RaiseTo(64)))
    scene.send(Act(5, Fold()))
    view = scene.send(Act(1, Call()))
    assert {"Call 64", "button", f"{view.seat_of(1).stack:,}"} <= set(seat_labels(view, 1))
    for player, tag in {2: "lit", 3: "Blind 20", 4: "Raise 64", 5: "Fold"}.items():
        assert tag in seat_labels(view, player)
    drawn = labels(view)
    assert drawn.count("lit") == 1
    assert "Pot 158" in drawn

    scene.policy = calling
    assert "Sat out" in seat_labels(scene.until(lambda view: view.hand.street), 5)


def test_a_draw_shows_how_many_cards_each_player_threw():
    scene = Scene(players=3, game="five-card-draw", policy=calling)
    first = scene.until(lambda view: view.hand.street).actor
    second = scene.send(Act(first, Discard(scene.view(first).hand.cards[:2]))).actor
    view = scene.send(Act(second, Discard(())))
    assert "Drew 2" in seat_labels(view, first)
    assert "Kept all" in seat_labels(view, second)


def test_a_computer_has_a_robot_for_a_face_and_a_person_has_their_initial():
    view, people = Scene(players=2).view(), cast(computers=[2])
    assert "computer" in seat_labels(view, 2, people)
    assert "initial" in seat_labels(view, 1, people)


@pytest.mark.parametrize("game", ["holdem", "omaha-5", "razz", "badugi", "omaha-hilo", "stud-hilo"])
def test_the_winning_cards_stand_out_for_high_and_for_low(game):
    lows = 0
    for seed in range(6):
        view = Scene(seed, players=5, policy=calling, game=game).result()
        for half, colour in enumerate((Colour.GOLD, Colour.SKY)):
            hands = [payout.hand for payout in view.hand.payouts if payout.won.half == half]
            assert cards_with(colour, view) == {card_text(c) for h in hands for c in h.cards}
            lows += half * len(hands)
        for position, player in enumerate(view.hand.players):
            won = player.stack - player.starting_stack + player.paid
            assert not won or any(label.endswith(f"+{won:,}") for label in labels(view)), (
                seed,
                position,
            )
    assert bool(lows) == game.endswith("hilo")


def test_cards_shown_after_an_uncontested_pot_are_neither_lit_nor_shaded():
    scene = Scene(players=2)
    scene.send(Act(1, Fold()))
    view = scene.send(ShowCards(2))
    assert len(cards_with(Colour.WHITE, view)) == 2
    assert not cards_with(Colour.GOLD, view)


@pytest.mark.parametrize(("wild", "legend"), [("2", "Deuces wild"), ("jokers", "Jokers wild")])
def test_wild_cards_are_coloured_and_explained(wild, legend):
    scene = Scene(players=7, policy=calling, game="stud", wild=wild)
    view = scene.until(
        lambda view: any(set(view.hand.rules.wilds) & set(p.up) for p in view.hand.players)
    )
    showing = {card for player in view.hand.players for card in player.up}
    assert cards_with(Colour.WILD, view) == set(map(card_text, showing & {*view.hand.rules.wilds}))
    assert legend in " ".join(labels(view))


def test_a_run_out_shows_side_pots_equities_and_both_boards():
    scene = Scene(players=3, policy=shoving, run_twice=True)
    view = scene.until(lambda view: len(view.hand.boards) == 2)
    main, side = view.hand.pots
    drawn = set(labels(view, equities={0: 0.621, 1: 0.379, 2: 0}))
    assert {f"Main {main:,}", f"Side {side:,}", "62%", "38%", "0%"} <= drawn
    assert {card_text(card) for board in view.hand.boards for card in board} <= drawn
    assert "No chips" not in drawn


@pytest.mark.parametrize(
    ("equities", "badges"),
    [
        ((0.007, 0.993), {"<1%", ">99%"}),
        ((0, 1), {"0%", "100%"}),
    ],
)
def test_a_badge_rounds_a_chance_as_the_text_does(equities, badges):
    view = Scene(players=2, policy=shoving).until(lambda view: view.stage == "run-out")
    assert badges <= set(labels(view, equities=dict(enumerate(equities))))


def test_a_table_without_a_hand_says_why():
    assert "Waiting for players" in labels(Scene(players=1).view())
    assert "Paused" in labels(Scene(players=1).send(Pause(HOST, admin=False)))
    assert "Table closed" in labels(Scene(players=1).send(Close(HOST, admin=False)))
    assert "Hand voided" in labels(Scene(players=2).send(VoidHand(99)))
    assert "Dealer's choice" in labels(Scene(players=3, game="dealers-choice").view())


@pytest.mark.parametrize(
    ("hold", "heading"),
    [
        (None, "Ready to deal"),
        ("break", "On a break"),
        ("pause", "Paused"),
        ("deal", "Play is on hold"),
    ],
)
def test_a_tournament_between_hands_says_what_it_waits_for(hold, heading):
    view = in_tournament(replace(Scene(players=3).view(), hand=None, actor=None), 1, 5)
    waiting = replace(view, stage="waiting", tournament=replace(view.tournament, hold=hold))
    assert heading in labels(waiting)


def test_a_tournament_shows_its_level_and_when_the_next_begins():
    view = Scene(players=3).view()
    wordings = {
        12: "Next in 12\xa0min",
        300: "Next in 5\xa0h",
        0: "Next is due",
        None: "Last level",
    }
    for minutes, words in wordings.items():
        assert {"Level 3", words} <= set(labels(in_tournament(view, 3, minutes)))
    assert not [label for label in labels(view) if label.startswith("Level")]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("🔥 Ada 🔥", "Ada"), ("𝓩𝓸ë", "Zoë"), ("東京 Ada", "ada_1"), ("\0", "ada_1")],
)
def test_only_what_the_font_has_of_a_name_is_drawn(name, drawn):
    people = People({1: Person(1, name, "ada_1")})
    assert drawn in labels(Scene(players=1).view(), people)


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow kerns this font only with Raqm")
def test_lettering_is_kerned():
    def ink_width(words):
        left, _, right, _ = text(words, SMALLEST, Colour.WHITE).mask.getbbox()
        return right - left

    assert ink_width("AVAVAV") < ink_width("AAAVVV") - 3


def test_a_long_name_is_cut_with_an_ellipsis():
    name = "Bartholomew the Magnificent"
    (cut,) = [label for label in labels(Scene(players=1).view(), cast([name])) if "…" in label]
    assert len(cut) > 8
    assert name.startswith(cut.removesuffix("…"))


def test_figures_are_short_and_never_overstated():
    chips = (0, 100, 99_999, 100_000, 999_999, 1_050_000, 1_005_000, 10**12, 8_999_999_999_999)
    assert " ".join(map(short, chips)) == "0 100 99,999 100K 999K 1.05M 1M 1T 8.99T"
    assert " ".join(map(rough, (0, 40, 990, 1_290, 20_900))) == "0 40 990 1.2K 20K"


def test_every_card_looks_different_and_each_suit_has_its_colour():
    hand = Scene().view(1).hand
    pictures = [cards_picture(replace(hand, cards=(card,))) for card in range(JOKERS[1])]
    assert len(set(pictures)) == 53
    inks = {Colour.CLUBS, Colour.DIAMONDS, Colour.HEARTS}
    aces = [Image.open(BytesIO(pictures[card])) for card in parse_cards("Ac Ad Ah As")]
    found = [{ink for ink in inks if has_colour(ace, ink.value)} for ace in aces]
    assert found == [{Colour.CLUBS}, {Colour.DIAMONDS}, {Colour.HEARTS}, set()]


def test_the_strip_is_a_small_png_of_one_size_that_changes_with_its_words():
    hands = [Scene(game=game).view(1).hand for game in ("holdem", "omaha-5", "stud")]
    pictures = [cards_picture(hand, title) for hand in hands for title in ("", "Pair of twos")]
    assert len(set(pictures)) == len(pictures)
    assert max(map(len, pictures)) < 10_000
    images = [Image.open(BytesIO(picture)) for picture in pictures]
    assert {(image.format, image.size) for image in images} == {("PNG", (604, 112))}


def test_the_strip_tells_hidden_cards_from_upcards():
    hand = Scene(game="stud").view(1).hand
    cards, _ = strip.arrange(hand, "High card", "")
    hidden = [card_text(card) for card in hand.cards]
    (up,) = [card_text(card) for card in hand.players[hand.viewer].up]
    assert [piece.sprite.label for piece in cards] == [*hidden, "Hidden", up, "Face up"]


def test_the_strip_marks_wild_cards_and_dims_folded_ones():
    def shows(colour, hand):
        return has_colour(Image.open(BytesIO(cards_picture(hand))), colour.value)

    scene = Scene(players=3, wild="2")
    player = scene.view().actor
    hand = scene.view(player).hand
    assert shows(Colour.WILD, replace(hand, cards=parse_cards("2c Ah")))
    assert not shows(Colour.WILD, replace(hand, cards=parse_cards("3c Ah")))

    scene.send(Act(player, Fold()))
    assert shows(Colour.WHITE, replace(hand, cards=parse_cards("3c Ah")))
    assert not shows(Colour.WHITE, replace(scene.view(player).hand, cards=parse_cards("3c Ah")))


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L", "LA", "1", "I;16"])
def test_any_kind_of_png_makes_an_avatar(mode):
    avatars = {1: avatar_pixels(png_of(Image.new(mode, (40, 90))))}
    assert "avatar" in [
        piece.sprite.label
        for group in arrange(Scene(players=1).view(), cast(), avatars=avatars)
        for piece in group
    ]


def test_an_avatar_that_is_broken_or_has_too_many_pixels_is_not_decoded():
    whole = photo_avatar(0)
    huge = png_of(Image.new("1", (513, 513)))
    for file in (b"", b"<html>", whole[:30], whole[:-200], whole[:60] + whole[90:], huge):
        assert avatar_pixels(file) is None
