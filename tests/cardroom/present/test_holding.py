"""What a player is told about their own cards."""

import random
import re
from itertools import combinations

import pytest
from msgspec.structs import replace

from cardroom.present.holding import describe_holding
from engine.cards import RANKS, SUIT_SYMBOLS, parse_cards, rank_of, rank_text, suit_of
from engine.ranking import NO_HAND
from engine.ranking.names import RANK_NAMES
from engine.variants import GAMES
from engine.viewing import hand_view
from tests.support.hands import call_down, deal, play
from tests.support.naive_ranking import ORDER, SHORT_ORDER, best_substitution
from tests.support.seeded_tables import Scene, calling, mixed, shoving

SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_WORDS = {word: rank for rank in RANKS for word in (RANK_NAMES[rank], rank_text(rank))}
SUIT_WORDS = {name.removesuffix("s"): suit for suit, name in enumerate(SUIT_NAMES)}
ONE_CARD = re.compile(f"[{SUIT_SYMBOLS}]|of ({'|'.join(SUIT_NAMES)})")


def view_of(game, held, *boards, wild=None):
    """The view of a player who holds these cards, and sees no others but the boards."""
    view = hand_view(deal(2, game=game, wild=wild), viewer=0)
    players = tuple(replace(player, up=()) for player in view.players)
    return replace(view, cards=held, boards=boards or ((),), players=players)


def words(view):
    return " | ".join(describe_holding(view))


# Each line is a game with any wild, the player's cards, each board, and then the title and detail.
EXAMPLES = """
holdem: Qc Qd = Pair of queens |
holdem: Kh Ah = Ace-king, same suit | That helps to make a flush
holdem: 7c 2d = Seven-two | No pair yet
holdem: Tc 9c, 2s 8c Qc = Flush draw and a gutshot | Needs a club or a jack
holdem: Ac 9c, 9s 4c Qc = Pair of nines and a flush draw | Needs a club for a flush
holdem: 9d 8c, 7s 6h Kd = Straight draw | Needs a five or a ten
holdem: Ad 2c, 3s 4h Kd = Gutshot | Needs a five for a straight
holdem: Tc 9c, 2s 8c Qc 3d 4h = No pair | Your highest card is a ten
holdem: Ad 3c, 8s 8h Kd = Pair of eights, on the board | Everyone has it. Your ace breaks ties
holdem: Ad 3c, 8s 8h Kd Kc = Two pair, kings and eights, on the board |\
 Everyone has it. Your ace breaks ties
holdem: Qd 3c, 8s 8h 8d = Three of a kind, eights, on the board |\
 Everyone has it. Your queen breaks ties
holdem: Kc 3c, 8s 8h Kd = Two pair, kings and eights | The eights are on the board
holdem: 2c 2d, 9s 8h 7d 6c 5c = Straight, nine high, on the board |\
 Your cards add nothing to the board
holdem: Kc 2d, 9h 7h 4h Jh = No pair | Your highest card is a king
holdem: Kc 2d, 9s 8h 7d 6c = No pair | Your highest card is a king
holdem: Jc 2d, 9s 8h 7d 6c = Gutshot | Needs a ten for a straight
holdem: Ah 8h, 9h 7h 6h = Flush, ace high | Five cards of one suit
holdem: Kc Kd, Ks 4h 4d = Full house, kings full of fours | Three kings and two fours
holdem: Ac Kc, Qc 7c 2d 3s 3h, Qc 7c 2d 9d = 1st board: the board's pair | 2nd board: a flush draw
holdem jokers: Xx Kd = Pair of kings | The joker counts as a king
holdem 2: 2c 2d = Two wild cards | Each counts as any card you need
holdem 2: 2c Ah, 9h 7h 4h = Flush, ace high | The wild two counts as a heart
holdem 2: 2c Ah, 9d 7d Kd = Pair of aces and a flush draw |\
 Wild as an ace. Needs a diamond or a wild
holdem jokers: 8c 3d, Xx Ks 9h 4d 4c = Three of a kind, fours, on the board |\
 The joker counts as a four
short-deck: Ad 6c, 7s 8h Kd = Gutshot | Needs a nine for a straight
short-deck: Ad 6c, 7s 8h 9d = Straight, nine high | The ace plays low: A-6-7-8-9
omaha: Kc Kd Kh Ks = Pair of kings | Exactly two of your cards will play
omaha: Ah Kh Qh Jh = Ace-king, same suit | Exactly two of your cards will play
omaha: Ah Kc Kd 2s, 9h 7h 4h 3h = Pair of kings and a gutshot | Needs a five for a straight
omaha: Ah Kc Kd Qs, 9h 7h 4h 3h = Pair of kings | No flush: exactly two of yours play
omaha-5: Jh Tc 7d 6s 2c, 9s 8h Kd = Straight draw | Needs a 5, 6, 7, 10, J or Q
omaha-hilo: Ah 2c Kd Qs = Ace-king | Your A-2 could make a low
omaha-hilo: Ah Ac Kd Qs = Pair of aces | No low: you must hold two ranks, 8 or under
omaha-hilo: Ah 2c Kd Ks, 7s 8h Qd = Pair of kings | A low needs a 3, 4, 5 or 6
omaha-hilo: Ah 2c Kd Ks, 7s 8h 4d = Pair of kings | Your low is 8-7-4-2-A
omaha-hilo: Ah 2c Kd Ks, 7s 9h 9d = Two pair, kings and nines | No low yet (five ranks, 8 or under)
omaha-hilo: Ah 2h Kd Ks, 7h 8h Qd = Pair of kings and a flush draw |\
 Needs a heart for a flush. A low draw
crazy-pineapple: Qc Qd Qh = Pair of queens | You can keep only two cards
crazy-pineapple: Ah Kh 5h, 9h 7h 2c = Flush draw | You can keep only two cards
crazy-pineapple: Ah Kh 9c, 9h 7h 2c = Pair of nines, or a flush draw | You can keep only two cards
crazy-pineapple: Ts 7s 6c, 6d 9s 6s = Three of a kind, or flush and straight draws |\
 You can keep only two cards
stud: 9c 9d Kh = Pair of nines |
stud: 2c 9c Kc 5c = Flush draw | Needs a club for a flush
stud: 2c 9c Kc 5c 3d Jh 7s = No pair | Your highest card is a king
stud-hilo: Ac 2d 7h 8s = No pair | A low needs a 3, 4, 5 or 6
stud-hilo: Ac Kd Kh 9s Qd 2c = Pair of kings | No low (five ranks, 8 or under)
razz: Ac 2d Kh = Two low cards | Low is nine or under, with no pairs
razz: Ac 2d 7h = Drawing to a seven low | 7-2-A needs two more low cards
razz: Ac 2d 7h 4s Qc = Queen low, drawing to a seven | 7-4-2-A needs one more low card
razz: Ac 2d 7h 4s Qc 5d 5h = Seven-five low | 7-5-4-2-A. The lowest hand wins
five-card-draw: 2c 9c Kc 5c Jd = Flush draw | Needs a club for a flush
five-card-draw: 2c 9c Kc 5c 9d = Pair of nines, or a flush draw | The draw would break up your hand
27-single-draw: 7c 5d 4h 3s 2c = Seven-five low | 7-5-4-3-2. The lowest hand wins
27-single-draw: 7c 6d 5h 4s 3c = Straight, drawing to a seven low | A straight is bad: lowest wins
27-single-draw: 6c 5d 4h 3s 3c = Drawing to an eight low | 6-5-4-3 needs one more low card
27-triple-draw: 7c 5c 4c 3c 2c = Flush, drawing to a seven low | A flush is bad: lowest wins
27-triple-draw: Ac Kd Jh 3s 2c = Ace-king low | Aces are high, and the lowest wins
badugi: Ac 2d 3h 9s = Badugi, nine high | All suits and ranks differ. Lowest wins
badugi: Ac 2d 3h 9h = Three-card hand, three high | Needs a spade of a new rank
"""


@pytest.mark.parametrize("example", EXAMPLES.strip().splitlines())
def test_a_holding_is_put_into_words(example):
    situation, expected = example.split(" = ")
    table, cards = situation.split(": ")
    game, _, wild = table.partition(" ")
    view = view_of(game, *map(parse_cards, cards.split(",")), wild=wild or None)
    assert words(view).strip() == expected


def test_a_blank_card_changes_no_word():
    hand = deal(2, ["Ac 9c", "Kd Kh"], "9s 4c Qc 2d 3h")
    flop, turn, river = (words(hand_view(call_down(hand, street), 0)) for street in (1, 2, 3))
    assert flop == turn == "Pair of nines and a flush draw | Needs a club for a flush"
    assert river == "Pair of nines | "


def test_a_draw_is_followed_from_the_throw_to_the_new_cards():
    cards = ["2c 9c Kc 5c Jd 3h", "2d 9d Kd 5d Jh"]
    hand = play(call_down(deal(2, cards, game="five-card-draw"), until=1), "0 throw Jd")
    assert words(hand_view(hand, 0)) == "Keeping a flush draw | One new card is coming"
    assert words(hand_view(hand, 1)) == "Flush draw | Needs a diamond for a flush"
    hand = play(hand, "1 pat")
    for viewer in (0, 1):
        assert words(hand_view(hand, viewer)) == "No pair | Your highest card is a king"


def test_a_lowball_player_is_told_what_they_kept():
    cards = ["7c 5d 2h Ks Kc 3h 4d", "8d 9d Kd 5h Jh"]
    hand = play(call_down(deal(2, cards, game="27-triple-draw"), until=1), "0 throw Ks Kc")
    assert words(hand_view(hand, 0)) == "Keeping 7-5-2 | Two new cards are coming"


def test_no_draw_is_named_once_the_hand_is_over():
    hand = call_down(deal(2, ["Tc 9c", "Kd Kh"], "2s 8c Qc 3d 4h"), until=1)
    hand = play(hand, "0 bet 100, 1 fold")
    assert describe_holding(hand_view(hand, 0)).title == "No pair"


def test_no_draw_is_named_to_cards_that_are_all_face_up_elsewhere():
    view = view_of("stud", parse_cards("5c 6d 8h 9s"))
    assert describe_holding(view).title == "Gutshot"
    own, other = view.players
    view = replace(view, players=(own, replace(other, up=parse_cards("7c 7d 7h 7s"))))
    assert describe_holding(view).title == "No pair"


def naturals(cards, rules):
    return tuple(sorted(card for card in cards if card not in rules.wilds))


def playable(rules, held, board, count):
    """Every way to pick so many cards, under the game's rule for hole cards."""
    if used := rules.variant.hole_cards_used:
        from_board = list(combinations(board, count - used))
        return [own + shared for own in combinations(held, used) for shared in from_board]
    return list(combinations(held + board, count))


def straight_top(rules, cards):
    """The top rank of the best straight that these five cards can be, or 0."""
    ranks = [rank_of(card) for card in naturals(cards, rules)]
    ladder = (RANKS[-1], *rules.variant.rankings[0].ranks)
    runs = [ladder[low : low + 5] for low in range(len(ladder) - 4)]
    fitting = [run[-1] for run in runs if len(set(run).intersection(ranks)) == len(ranks)]
    return max(fitting, default=0)


def brute_force_draws(rules, kept, board, unseen, better):
    """The suits and ranks that make a `better` flush or straight than the board's own would be."""
    fours = playable(rules, kept, board, 4)
    shared = [] if rules.variant.hole_cards_used else list(combinations(board, 4))
    suits = set()
    ranks = set()
    if "flush" in better:
        suited = [{*map(suit_of, naturals(four, rules))} for four in fours if four not in shared]
        suits = {suit_of(card) for card in unseen if {suit_of(card)} in suited}
    if "straight" in better:
        for card in {rank_of(card): card for card in unseen}.values():
            own, everyones = (
                max((straight_top(rules, (*four, card)) for four in picks), default=0)
                for picks in (fours, shared)
            )
            if own > everyones:
                ranks.add(rank_of(card))
    return suits, ranks


def named_cards(sentence):
    named = re.findall(r"\w+", sentence)
    suits = {SUIT_WORDS[word] for word in named if word in SUIT_WORDS}
    return suits, {RANK_WORDS[word] for word in named if word in RANK_WORDS}


@pytest.mark.parametrize(
    ("game", "held", "kept", "board"),
    [
        ("holdem", 2, 2, 3),
        ("holdem", 2, 2, 4),
        ("short-deck", 2, 2, 4),
        ("omaha", 4, 4, 4),
        ("omaha-5", 5, 5, 3),
        ("crazy-pineapple", 3, 2, 3),
        ("stud", 6, 6, 0),
        ("five-card-draw", 5, 4, 0),
    ],
)
def test_the_draws_named_are_those_found_by_trying_every_unseen_card(game, held, kept, board):
    rng = random.Random(game)
    short_deck = game == "short-deck"
    blanks = [view_of(game, (), wild=wild) for wild in (None, None, "9", "jokers")]
    with_a_draw = 0
    for _ in range(60):
        blank = rng.choice(blanks)
        rules = blank.rules
        deck = rng.sample(rules.deck, len(rules.deck))
        own = tuple(deck[:held])
        shared = tuple(deck[held : held + board])
        unseen = naturals(deck[held + board :], rules)
        keeps = list(combinations(own, kept))
        fives = [five for keep in keeps for five in playable(rules, keep, shared, 5)] or [own]
        made, *_ = max(
            best_substitution(naturals(five, rules), short_deck=short_deck) for five in fives
        )
        better = (SHORT_ORDER if short_deck else ORDER)[made + 1 :]
        options = [brute_force_draws(rules, keep, shared, unseen, better) for keep in keeps]
        suits, ranks = max(options, key=lambda option: tuple(map(len, option)))

        title, detail = describe_holding(replace(blank, cards=own, boards=(shared,)))
        context = f"{own} on {shared} with {rules.wild} wild: {title}"
        assert bool(re.search("flush (and straight )?draw", title, re.I)) == bool(suits), context
        assert bool(re.search("straight draw|gutshot", title, re.I)) == bool(ranks), context
        if needs := re.search("Needs .*", detail):
            assert named_cards(needs[0]) in options, context
        with_a_draw += bool(suits or ranks)
    assert with_a_draw >= 5


@pytest.mark.parametrize(("game", "held", "board"), [("omaha-hilo", 4, 4), ("stud-hilo", 6, 0)])
def test_a_low_draw_names_every_card_that_makes_a_low(game, held, board):
    rng = random.Random(game)
    blank = view_of(game, ())
    judge = blank.rules.judges[1]
    draws = 0
    for _ in range(80):
        deck = tuple(rng.sample(blank.rules.deck, 52))
        own = deck[:held]
        shared = deck[held : held + board]
        _, detail = describe_holding(replace(blank, cards=own, boards=(shared,)))
        unseen = deck[held + board :]
        outs = {rank_of(card) for card in unseen if judge.strength(own, (*shared, card)) > NO_HAND}
        if judge.strength(own, shared) > NO_HAND:
            assert re.search(r"Your low is|An? \w+ low$", detail), detail
        elif detail.startswith("A low needs"):
            assert named_cards(detail.removeprefix("A "))[1] == outs
            draws += 1
        else:
            assert re.search("A low draw" if outs else "No low(?! yet)", detail), detail
    assert draws >= 5


@pytest.mark.parametrize("variant", GAMES.values(), ids=GAMES)
def test_the_words_always_fit_and_name_no_card(variant):
    for seed, policy in enumerate((mixed, calling, shoving)):
        wild = ("jokers", "7", None)[seed] if variant.high_only else None
        twice = bool(variant.board_size)
        scene = Scene(seed, 3, policy, game=variant.key, wild=wild, run_twice=twice)
        for view in scene.views():
            for seat in view.seats if view.hand else ():
                title, detail = describe_holding(scene.view(seat.player).hand)
                assert 0 < len(title) <= 45
                assert len(detail) <= 55
                assert not ONE_CARD.search(title + detail)
                assert "High card" not in title
