"""Who has won how much from whom, in words. They give figures, and draw no conclusion."""

from cardroom.language import listed, number, percent, tr, tr_plural
from cardroom.present import quantities
from cardroom.present.boards import short_name
from cardroom.present.markup import Markup, labelled
from cardroom.present.screen import Screen, Section, aligned
from cardroom.services.pairs import Evidence, Ranking
from cardroom.store.pairs import PAGE_SIZE, Listed, Pair
from engine.phrases import translatable

_NO_PROOF = translatable(
    "Luck or skill can leave the same figures, so they prove nothing by themselves."
)


def ranking_screen(ranking: Ranking, markup: Markup) -> Screen:
    """One page of pairs, each with the figures that put it there."""
    page = ranking.page
    if page.player:
        # Translators: a pair is two players. It is one-sided if the chips have gone one way.
        order = tr("Pairs with {name}, one-sided first", name=markup.name(page.player))
    else:
        # Translators: a pair is two players. It is one-sided if the chips have gone one way.
        order = tr("The most one-sided pairs first")
    lines = [markup.aside(order)]
    if not ranking.complete:
        lines.append(tr("Some games are still being added up. Ask again in a minute."))
    elif not page.listed:
        # Translators: to be up on someone is to have won more from them than they have won back.
        lines.append(tr("Nobody is up on anybody yet."))
    sections = [
        Section(heading, _figures(line, markup))
        for heading, line in headings(ranking, markup).items()
    ]
    return Screen(tr("Who has won from whom"), lines, sections, tr(_NO_PROOF) if sections else "")


def headings(ranking: Ranking, markup: Markup) -> dict[str, Listed]:
    """A page's pairs, each by a line that gives its place in the whole list."""
    first = (ranking.page.page - 1) * PAGE_SIZE + 1
    return {
        f"{number(place)} · {_headline(line.pair, markup)}": line
        for place, line in enumerate(ranking.page.listed, start=first)
    }


def evidence_screen(evidence: Evidence, markup: Markup) -> Screen:
    """All that is known of one pair, and what an admin can do about it."""
    pair = evidence.pair
    winner = short_name(pair.winner, markup)
    loser = short_name(pair.loser, markup)
    between = [
        # Translators: labels a number of chips.
        (number(pair.won), tr("Won by {name}", name=winner)),
        (number(pair.won_back), tr("Won by {name}", name=loser)),
        # Translators: labels a number of chips.
        (number(pair.biggest), tr("Most won at once by {name}", name=winner)),
    ]
    last = markup.moment(pair.last_at)
    lines = [
        markup.bold(_headline(pair, markup)),
        *aligned(between, markup),
        # Translators: {games} is such as "3 hands and 1 tournament", and {when} "2 days ago".
        tr("In {games}, the last {when}", games=_occasions(pair), when=last),
    ]
    daily = markup.command("daily")
    of_loser = [
        # Translators: follows a percentage, as in "80% Of losses went to Ann".
        (_share(pair.won, pair.all_losses), tr("Of losses went to {name}", name=winner)),
        # Translators: labels the number of different people whom a player has played.
        (number(pair.opponents), tr("Opponents in all")),
        # Translators: labels a number of chips.
        (number(evidence.daily_chips), tr("Collected by {command}", command=daily)),
        (number(evidence.chips_left), tr("Chips left")),
    ]
    accounts = [
        labelled(short_name(player, markup), markup.quote(person.username))
        for player, person in evidence.people.items()
        if person.username != person.name
    ]
    sections = [
        Section(tr("About {name}", name=loser), aligned(of_loser, markup)),
        Section(tr("Usernames"), accounts),
    ]
    return Screen(tr("Between two players"), lines, sections, tr(_NO_PROOF))


def _headline(pair: Pair, markup: Markup) -> str:
    # Translators: {winner} has won {amount} more chips from {loser} than the other way round.
    return tr(
        "{winner} is up {amount} on {loser}",
        winner=markup.name(pair.winner),
        amount=pair.lead,
        loser=markup.name(pair.loser),
    )


def _figures(line: Listed, markup: Markup) -> list[str]:
    pair = line.pair
    one_way = _share(pair.won, pair.won + pair.won_back)
    # Translators: {share}, such as "90%", of the chips that passed between two players went the
    # same way. {games} is such as "3 hands and 1 tournament".
    flow = tr("{share} one way, in {games}", share=one_way, games=_occasions(pair))
    return [flow, _losses(line, markup)]


def _losses(line: Listed, markup: Markup) -> str:
    pair = line.pair
    if line.feeders > 1:
        # Translators: the loser is one of {count} players whose losses mostly go to {name}.
        return tr_plural(
            "One of {count} who mostly loses to {name}",
            "One of {count} who mostly lose to {name}",
            line.feeders,
            name=short_name(pair.winner, markup),
        )
    return tr(
        "{share} of all that {name} has lost",
        share=_share(pair.won, pair.all_losses),
        name=short_name(pair.loser, markup),
    )


def _occasions(pair: Pair) -> str:
    occasions = []
    if pair.hands:
        occasions.append(quantities.hands(pair.hands))
    if pair.tournaments:
        occasions.append(tr_plural("{count} tournament", "{count} tournaments", pair.tournaments))
    return listed(occasions)


def _share(part: int, whole: int) -> str:
    """A percentage, rounded down so that 100% means all."""
    hundredths = 100 * part // max(whole, 1)
    return percent(hundredths / 100)
