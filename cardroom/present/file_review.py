"""The screens of `railbird review`, which tell the betting in words since they have no picture."""

from collections.abc import Iterator, Sequence

from cardroom.people import People, Person
from cardroom.present import review as words
from cardroom.present.commentary import event_lines
from cardroom.present.games import stage_name
from cardroom.present.markup import Markup, one_line
from cardroom.present.screen import Screen, Section
from cardroom.present.table import dotted, heading
from engine.coach import Judgement, Review
from engine.events import Posted
from engine.history.frames import frame
from engine.history.past import SeenHand
from engine.phh.players import FileHand


def people_in(hand: FileHand, seen: SeenHand) -> People:
    """The players of a hand from a file, by the ids that they have in `seen`."""
    named = zip(seen.hand.players, hand.names, strict=True)
    return People({player: Person(player, name) for player, name in named})


def hand_screen(hand: FileHand, seen: SeenHand, review: Review, markup: Markup) -> Screen:
    """Every decision in a hand, each after the play that led to it."""
    assert seen.viewer is not None
    player = markup.name(seen.hand.players[seen.viewer])
    title = f"Review of hand {_key_text(hand, markup)}, as {player} played it"  # English
    game = heading(frame(seen, len(seen.hand.log)), markup)[0]
    sections = []
    told = 0
    for decision, judgement in enumerate(review.judgements):
        name, lines = words.decision_section(review, decision, markup)
        story = [markup.small(line) for line in _story_lines(seen, judgement, told, markup)]
        sections.append(Section("", story))
        sections.append(Section(name, [*lines, markup.small(words.basis_text(judgement))]))
        told = judgement.place + 1
    lines = [game, *_assumptions(hand), words.overview_line(review)]
    return Screen(title, lines, sections, " ".join(words.caveats(review)))


def costliest_screen(
    mistakes: Sequence[tuple[FileHand, Judgement]], searched: int, markup: Markup
) -> Screen:
    """The costliest decisions in so many hands, numbered from the worst."""
    title = "Your costliest decisions"  # English
    if not mistakes:
        return Screen(title, [f"No mistakes in {searched:,} hands."])  # English
    sections = []
    for number, (hand, judgement) in enumerate(mistakes, start=1):
        place = f"{number}. Hand {_key_text(hand, markup)}"  # English
        name = dotted(place, stage_name(judgement.view))
        alone = Review((judgement,), hand.in_tournament)
        lines = words.decision_section(alone, 0, markup).lines
        notes = [words.basis_text(judgement), *_assumptions(hand), *words.caveats(alone)]
        sections.append(Section(name, [*lines, markup.small(" ".join(notes))]))
    footer = "To go through one of these hands, add --hand and its number."  # English
    return Screen(title, [f"From {searched:,} hands."], sections, footer)  # English


def _key_text(hand: FileHand, markup: Markup) -> str:
    return markup.quote(one_line(hand.key))


def _story_lines(seen: SeenHand, judgement: Judgement, start: int, markup: Markup) -> Iterator[str]:
    """What happened from this place in the log until the decision, less the antes."""
    table = frame(seen, judgement.place)
    for event in judgement.view.log[start:]:
        if not (isinstance(event, Posted) and event.bet == "ante"):
            yield from event_lines(event, table, judgement.view, markup)


def _assumptions(hand: FileHand) -> list[str]:
    """How the figures differ from the file's."""
    record = hand.record
    notes = []
    if record.unit.places:
        notes.append(f"Amounts are in chips of {record.unit.amount(1):f}.")  # English
    if not all(map(record.knows_stack, range(len(record.stacks)))):
        notes.append("A stack that the file does not give is taken to be very deep.")  # English
    return notes
