"""What is announced as a tournament goes on, and the recap at its end."""

from collections.abc import Mapping, Sequence

from cardroom.floor.desk import Desk
from cardroom.present.table import dotted
from cardroom.present.tournament.phrases import badge, duration, ordinal, paragraphs, some, title
from cardroom.present.voice import Voice, counted, listed
from engine.table.news import Result
from engine.tournament.announcements import KnockedOut, Reminder
from engine.tournament.payouts import LEAST_FIELD_FOR_POINTS
from engine.tournament.views import Ending, Offer, TournamentView

_PODIUM = 3
_ENDINGS: dict[Ending, str] = {
    "deal": "ends in a deal, with the prizes shared by ICM.",
    "stopped": "was cancelled in play, and is settled by ICM.",
    "lost": "could no longer be shown, and is settled by ICM.",
    "cancelled": "is cancelled.",
    "too few": "is cancelled, since it needs two players.",
}


def reminder_text(desk: Desk, view: TournamentView, reminder: Reminder, voice: Voice) -> str:
    name = title(desk.game_id, view.terms, voice)
    when = (
        voice.moment(view.starts_at)
        if view.starts_at
        else f"when {voice.name(view.host)} uses {voice.command('tournament start')}"
    )
    if reminder.delayed:
        return f"⏰ I was offline when {name} was due. It now starts {when}."
    return f"⏰ {name} starts {when}."


def welcome_text(desk: Desk, view: TournamentView, players: Sequence[int], voice: Voice) -> str:
    seats = "your seat is" if len(players) == 1 else "your seats are"
    who = listed([voice.mention(player) for player in players])
    return f"{who}, {seats} here for {title(desk.game_id, view.terms, voice)}."


def farewell_lines(moving: Mapping[int, Sequence[int]], voice: Voice) -> list[str]:
    """`moving` has the players bound for each channel."""
    return [
        f"➡️ {listed([voice.mention(player) for player in players])}, "
        f"you move to {voice.channel(channel)}."
        for channel, players in moving.items()
    ]


def knockout_text(view: TournamentView, out: KnockedOut, voice: Voice) -> str:
    text = f"💥 {voice.bold(voice.name(out.player))} is out"
    if out.place:
        tied = sum(standing.place == out.place for standing in view.standings) > 1
        text += f" in {'joint ' * tied}{ordinal(out.place)}"
        if out.place <= len(view.prizes) and not tied:
            text += f", for {view.prizes[out.place - 1]:,} at the end" * (view.phase != "over")
    text += f". Knocked out by {listed([voice.name(player) for player in out.by])}"
    return text + f", for a bounty of {view.terms.bounty:,}" * bool(view.terms.bounty) + "."


def offer_lines(
    view: TournamentView, offer: Offer, shares: Mapping[int, int], voice: Voice
) -> list[str]:
    lapses = f" It lapses {voice.moment(offer.until)}." if offer.until else ""
    return [
        f"🤝 {voice.bold('A deal is on offer')}: the prizes shared by ICM, and places by stack.",
        *(
            f"{voice.mention(standing.player)} {voice.bold(f'{shares[standing.player]:,}')} "
            f"for a stack of {standing.stack:,}"
            for standing in view.still_in
        ),
        f"It takes everyone's agreement.{lapses}",
    ]


def cancel_asked_text(desk: Desk, view: TournamentView, player: int, voice: Voice) -> str:
    return (
        f"{voice.name(player)} asks to cancel {title(desk.game_id, view.terms, voice)}. If every "
        f"player still in uses {voice.command('tournament cancel')} within ten minutes, it is "
        "settled by ICM, with no season points."
    )


def refund_text(desk: Desk, view: TournamentView, voice: Voice) -> str:
    refunded = " Every buy-in is back in its wallet." * bool(view.terms.buy_in and view.entries)
    return (
        f"{title(desk.game_id, view.terms, voice)} {_ENDINGS[view.ending or 'cancelled']}{refunded}"
    )


def recap_lines(desk: Desk, view: TournamentView, voice: Voice, most: int) -> list[str]:
    results, name = view.results, title(desk.game_id, view.terms, voice)
    if view.ending in _ENDINGS:
        headline = f"🏁 {name} {_ENDINGS[view.ending]}"
    else:
        headline = f"🏆 {voice.bold(voice.name(results[0].player))} wins {name}!"
    placed = [result for result in results if result.prize or result.place <= _PODIUM]
    more = len(placed) - most
    figures = dotted(
        counted(len(results), "player"),
        counted(view.entries - len(results), "re-entry", "re-entries")
        * (view.entries > len(results)),
        counted(view.hands, "hand"),
        duration(round(view.seconds / 60)),
        f"{view.entries * view.terms.buy_in:,} paid to wallets" * bool(view.terms.buy_in),
    )
    podium = [_result_line(result, voice) for result in placed[:most]]
    highlights = [_biggest_pot(view, voice, most), _knockouts(results, voice, min(most, _PODIUM))]
    return paragraphs(
        [headline],
        [*podium, f"and {more} more in the prizes" * (more > 0)],
        [*highlights, voice.small(figures), voice.small(_about_points(view, voice))],
    )


def _result_line(result: Result, voice: Voice) -> str:
    line = f"{badge(result.place)} {voice.name(result.player)}"
    line += f" {voice.bold(f'{result.prize:,}')}" * bool(result.prize)
    line += f" + {result.bounties:,} bounty" * bool(result.bounties)
    return dotted(line, f"{result.points} pts" * bool(result.points))


def _biggest_pot(view: TournamentView, voice: Voice, most: int) -> str:
    pot = view.biggest_pot
    if pot is None:
        return ""
    first, *others = (voice.name(player) for player in pot.winners)
    shared = f", shared with {some(others, most)}" * bool(others)
    hand = f" ({pot.hand})" * bool(pot.hand)
    return f"Biggest pot: {voice.bold(f'{pot.chips:,}')} to {first}{hand}{shared}"


def _knockouts(results: Sequence[Result], voice: Voice, most: int) -> str:
    best = sorted(results, key=lambda result: -result.knockouts)[:most]
    tally = [f"{voice.name(r.player)} {voice.bold(str(r.knockouts))}" for r in best if r.knockouts]
    return f"Most knockouts: {dotted(*tally)}" * bool(tally)


def _about_points(view: TournamentView, voice: Voice) -> str:
    if view.results[0].points:
        return f"Every player scored points: {voice.command('season')}"
    if view.ending in ("won", "deal"):
        return f"Season points take {LEAST_FIELD_FOR_POINTS} players."
    return "A cancelled tournament gives no season points."
