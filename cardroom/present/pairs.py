"""Who has won how much from whom, in words. They give figures, and draw no conclusion."""

from cardroom.language import listed
from cardroom.present.boards import short_name
from cardroom.present.markup import Markup, counted
from cardroom.present.screen import Screen, Section, aligned
from cardroom.services.pairs import Evidence, Ranking
from cardroom.store.pairs import PAGE_SIZE, Listed, Pair

_NO_PROOF = "Luck or skill can leave the same figures, so they prove nothing by themselves."


def ranking_screen(ranking: Ranking, markup: Markup) -> Screen:
    """One page of pairs, each with the figures that put it there."""
    page = ranking.page
    if page.player:
        lines = [markup.aside(f"Pairs with {markup.name(page.player)}, one-sided first")]
    else:
        lines = [markup.aside("The most one-sided pairs first")]
    if not ranking.complete:
        lines.append("Some games are still being added up. Ask again in a minute.")
    elif not page.listed:
        lines.append("Nobody is up on anybody yet.")
    sections = [
        Section(heading, _figures(line, markup))
        for heading, line in headings(ranking, markup).items()
    ]
    return Screen("Who has won from whom", lines, sections, _NO_PROOF if sections else "")


def headings(ranking: Ranking, markup: Markup) -> dict[str, Listed]:
    """A page's pairs, each by a line that gives its place in the whole list."""
    first = (ranking.page.page - 1) * PAGE_SIZE + 1
    return {
        f"{place:,} · {_headline(line.pair, markup)}": line
        for place, line in enumerate(ranking.page.listed, start=first)
    }


def evidence_screen(evidence: Evidence, markup: Markup) -> Screen:
    """All that is known of one pair, and what an admin can do about it."""
    pair = evidence.pair
    winner = short_name(pair.winner, markup)
    loser = short_name(pair.loser, markup)
    between = [
        (f"{pair.won:,}", f"Won by {winner}"),
        (f"{pair.won_back:,}", f"Won by {loser}"),
        (f"{pair.biggest:,}", f"Most won at once by {winner}"),
    ]
    lines = [
        markup.bold(_headline(pair, markup)),
        *aligned(between, markup),
        f"In {_occasions(pair)}, the last {markup.moment(pair.last_at)}",
    ]
    of_loser = [
        (_share(pair.won, pair.all_losses), f"Of losses went to {winner}"),
        (f"{pair.opponents:,}", "Opponents in all"),
        (f"{evidence.daily_chips:,}", f"Collected by {markup.command('daily')}"),
        (f"{evidence.chips_left:,}", "Chips left"),
    ]
    accounts = [
        f"{short_name(player, markup)}: {markup.quote(person.username)}"
        for player, person in evidence.people.items()
        if person.username != person.name
    ]
    sections = [
        Section(f"About {loser}", aligned(of_loser, markup)),
        Section("Usernames", accounts),
    ]
    return Screen("Between two players", lines, sections, _NO_PROOF)


def _headline(pair: Pair, markup: Markup) -> str:
    return f"{markup.name(pair.winner)} is up {pair.lead:,} on {markup.name(pair.loser)}"


def _figures(line: Listed, markup: Markup) -> list[str]:
    pair = line.pair
    lines = [f"{_share(pair.won, pair.won + pair.won_back)} one way, in {_occasions(pair)}"]
    if line.feeders > 1:
        winner = short_name(pair.winner, markup)
        lines.append(f"One of {line.feeders:,} who mostly lose to {winner}")
    else:
        loser = short_name(pair.loser, markup)
        lines.append(f"{_share(pair.won, pair.all_losses)} of all that {loser} has lost")
    return lines


def _occasions(pair: Pair) -> str:
    counts = {"hand": pair.hands, "tournament": pair.tournaments}
    return listed([counted(count, noun) for noun, count in counts.items() if count])


def _share(part: int, whole: int) -> str:
    """A percentage, rounded down so that 100% means all."""
    return f"{100 * part // max(whole, 1)}%"
