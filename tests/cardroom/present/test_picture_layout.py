"""Nothing overlaps, leaves the canvas or becomes too small to read, even at the worst."""

import re
from gettext import NullTranslations
from itertools import combinations, pairwise
from math import atan2, degrees

import pytest
from msgspec.structs import replace

from cardroom.language import LANGUAGES, Language, speaking
from cardroom.present.markup import chance_text
from cardroom.present.picture import strip
from cardroom.present.picture.figures import short
from cardroom.present.picture.layout import HEIGHT, WIDTH, layout_for
from cardroom.present.picture.lettering import SMALLEST, text
from cardroom.present.picture.palette import Colour
from cardroom.present.picture.table import arrange
from engine.cards import JOKERS, card_text
from engine.events import Acted, Posted
from engine.variants import GAMES
from tests.support.seeded_tables import (
    HIGHEST_STAKES,
    WIDEST_NAME,
    Scene,
    calling,
    cast,
    in_tournament,
    shoving,
    varied_views,
)

PEOPLE = cast([WIDEST_NAME] * 9, computers=range(1, 10))
FACES = {card_text(card) for card in range(JOKERS[1])}
SEATS = range(2, 10)
WIDEST_AMOUNTS = (88_888, 888_000_000, 8_880_000)
SHOWN_WIDTH = 302
LEAST_FONT_SIZE = 11 * WIDTH / SHOWN_WIDTH
LEAST_CARD_SHOWING = 26


class Doubling(NullTranslations):
    """Makes every word outside a field twice as long."""

    def gettext(self, message):
        return re.sub(r"(?<![{\w])[A-Za-z]{2,}", lambda word: word[0] * 2, message)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, _singular, plural, _count):
        return self.gettext(plural)


class LongWinded(Language):
    translations = Doubling()


LONG_WINDED = LongWinded("xx", "Long-winded", "fr")


def check(view):
    view = in_tournament(view, level=88, minutes_to_next_level=118)
    equities = dict.fromkeys(range(9), 0.999) if view.stage == "run-out" else None
    groups = arrange(view, PEOPLE, equities)
    check_groups(groups, WIDTH, HEIGHT)
    labels = [piece.sprite.label for group in groups for piece in group]
    assert all(label.startswith("WWW") for label in labels if "…" in label), "Only names are cut."


def check_groups(groups, width, height):
    for group in groups:
        for piece in group:
            assert 0 <= piece.left < piece.right <= width, piece
            assert 0 <= piece.top < piece.bottom <= height, piece
        lettered = [piece for piece in group if piece.sprite.font_size]
        assert all(piece.sprite.font_size >= LEAST_FONT_SIZE for piece in lettered), lettered
        words = [piece for piece in lettered if piece.sprite.label not in FACES]
        assert not [(a, b) for a, b in combinations(words, 2) if a.overlaps(b)]
        faces = [piece for piece in group if piece.sprite.label in FACES]
        assert all(b.left - a.left >= LEAST_CARD_SHOWING for a, b in pairwise(faces))
    for one, other in combinations(groups, 2):
        assert not [(a, b) for a in one for b in other if a.overlaps(b)]


def with_players(view, **changes):
    players = tuple(replace(player, **changes) for player in view.hand.players)
    return replace(view, hand=replace(view.hand, players=players))


@pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)
def test_every_game_at_every_size_with_everyone_all_in(variant):
    for seats in range(2, variant.seats + 1):
        scene = Scene(
            seats,
            policy=shoving,
            game=variant.key,
            limit="no-limit",
            seats=seats,
            run_twice=bool(variant.board_size),
            wild="Q" if variant.high_only else None,
            **HIGHEST_STAKES,
        )
        for view in scene.views():
            if view.stage != "playing" or not view.hand.street:
                check(view)


def test_varied_play():
    for view in varied_views(1, 1500)[::5]:
        check(view)


@pytest.mark.parametrize("seats", SEATS)
@pytest.mark.parametrize("amount", WIDEST_AMOUNTS)
def test_the_widest_bets_stacks_tags_and_pots_at_every_seat(seats, amount):
    view = Scene(seats=seats, game="omaha", policy=calling).until(lambda v: v.hand.street == 3)
    view = replace(
        view,
        actor=None,
        bomb_pot=True,
        config=replace(view.config, wild="Q"),
        seats=tuple(replace(seat, stack=amount) for seat in view.seats),
        hand=replace(view.hand, pots=(amount,) * 8),
    )
    for last in (Acted(0, "complete"), Acted(0, "bring-in"), Posted(0, "straddle", 1)):
        check(with_players(view, bet=amount, last=last))


@pytest.mark.parametrize("seats", SEATS)
def test_everyone_wins_both_halves_of_both_boards(seats):
    scene = Scene(seats=seats, game="pot-limit omaha-hilo", policy=shoving, run_twice=True)
    view = scene.result()
    payout = view.hand.payouts[0]
    payouts = tuple(
        replace(
            payout,
            won=replace(payout.won, position=position, amount=22_222, half=half, run=run),
            hand=replace(payout.hand, name=name, cards=player.shown),
        )
        for position, player in enumerate(view.hand.players)
        for run in range(2)
        for half, name in enumerate(("Three of a kind, queens", "Eight-seven low"))
    )
    check(replace(view, hand=replace(view.hand, payouts=payouts, pots=(88_888,))))


def test_stud_with_seven_cards_at_all_eight_seats():
    view = Scene(game="stud-hilo", policy=calling).result()
    check(with_players(view, shown=(32, 33, 34), up=(35, 40, 41, 42), face_down=0))
    check(with_players(view, shown=(), up=(35, 40, 41, 42), face_down=3, bet=88_888))


@pytest.mark.parametrize("seats", SEATS)
def test_tables_between_hands(seats):
    check(Scene(seats=seats, players=1, **HIGHEST_STAKES).view())
    check(Scene(seats=seats, game="dealers-choice").view())


@pytest.mark.parametrize("clear_middle", [True, False])
@pytest.mark.parametrize("players", SEATS)
def test_the_players_go_clockwise_with_no_gap_for_another(players, clear_middle):
    places = layout_for(players, clear_middle=clear_middle).places
    angles = [degrees(atan2(y - HEIGHT / 2, x - WIDTH / 2)) for x, y in places]
    gaps = [(after - before) % 360 for before, after in pairwise([*angles, angles[0]])]
    assert len(places) == players
    assert sum(gaps) == pytest.approx(360)
    assert max(gaps) < 1.5 * 360 / players


@pytest.mark.parametrize("game", GAMES)
def test_the_strip_holds_the_longest_words_beside_the_most_cards(game):
    title = "Two pair, queens and eights, and a flush draw"
    detail = "Needs a diamond or a queen. A call needs to win 1 in 4."
    scene = Scene(players=2, game=game, policy=calling)
    for _ in scene.views():
        hand = scene.view(1).hand
        cards, words = strip.arrange(hand, title, detail)
        check_groups([cards, words], strip.WIDTH, strip.HEIGHT)
        assert " ".join(piece.sprite.label for piece in words) == f"{title} {detail}"
        check_groups(strip.arrange(hand, "", ""), strip.WIDTH, strip.HEIGHT)
    check_groups(strip.arrange(hand, "W" * 99, "WWW " * 99), strip.WIDTH, strip.HEIGHT)


@pytest.mark.parametrize("seats", [3, 6, 9])
def test_words_twice_as_long_fit_the_table(seats):
    scene = Scene(seats=seats, game="holdem", policy=shoving, wild="Q", run_twice=True)
    with speaking(LONG_WINDED):
        check(Scene(seats=seats, players=1).view())
        for view in scene.views():
            check(replace(view, bomb_pot=True))


def test_words_twice_as_long_fit_the_strip_in_full():
    hand = Scene(players=2, game="stud").view(1).hand
    title = "Zwei Paare, Damen und Achten, und ein Flush-Draw"
    detail = "Ein Call lohnt sich, wenn du ungefähr 1 von 4 Händen gewinnst, sonst lieber nicht."
    with speaking(LONG_WINDED):
        cards, words = strip.arrange(hand, title, detail)
    check_groups([cards, words], strip.WIDTH, strip.HEIGHT)
    assert " ".join(piece.sprite.label for piece in words) == f"{title} {detail}"


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_the_font_has_each_languages_separators(language):
    with speaking(language):
        figures = short(12_345) + short(1_230_000) + chance_text(0.5, 0)
    missing = text("\N{SNOWMAN}", SMALLEST, Colour.WHITE).mask
    assert text("\N{HIRAGANA LETTER A}", SMALLEST, Colour.WHITE).mask == missing
    assert all(text(each, SMALLEST, Colour.WHITE).mask != missing for each in figures)
