"""A tournament's card: its terms and entrants before the start, and its standings after."""

from cardroom.floor.desk import Desk
from cardroom.present import games
from cardroom.present.table import dotted
from cardroom.present.tournament.phrases import (
    badge,
    blinds,
    duration,
    hold_text,
    ordinal,
    paragraphs,
    some,
    title,
)
from cardroom.present.voice import Voice, counted, listed
from engine.tournament.structure import BREAK_SECONDS
from engine.tournament.views import Standing, TournamentView

PAGE_SIZE = 15
_LEADERS = 5
_PRIZES = 5


def card_lines(desk: Desk, view: TournamentView, voice: Voice, most: int) -> list[str]:
    heading = f"🏆 {title(desk.game_id, view.terms, voice)}"
    if view.phase == "registering":
        lines = [heading, *_invitation(desk, view, voice, most)]
    elif view.phase == "running":
        lines = [heading, *_standings(desk, view, voice, most)]
    else:
        played = f"is over, after {counted(view.hands, 'hand')}"
        lines = [f"{heading} {played if view.ending in ('won', 'deal') else 'was cancelled'}."]
    return lines


def own_line(desk: Desk, view: TournamentView, player: int, voice: Voice) -> str:
    own = view.standing_of(player)
    if own is None:
        return "You have not entered."
    if view.phase == "registering":
        return "You are registered."
    if not own.stack:
        return f"You are out, in {ordinal(own.place)}." + " You may re-enter." * own.may_re_enter
    table = desk.table(own.table)
    where = f"at {voice.channel(table.channel_id)}" if table else "and your seat is being drawn"
    away = f" You are being blinded off: {voice.command('poker sitin')} there returns." * own.away
    return f"You are {ordinal(own.place)} with {voice.bold(f'{own.stack:,}')}, {where}.{away}"


def field_lines(desk: Desk, view: TournamentView, voice: Voice, page: int) -> list[str]:
    shown = view.standings[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    heading = dotted(title(desk.game_id, view.terms, voice), counted(len(view.standings), "player"))
    if view.phase == "registering":
        return [heading, *(f"- {voice.name(standing.player)}" for standing in shown)]
    return [heading, *(_standing_line(view, standing, voice) for standing in shown)]


def structure_lines(desk: Desk, view: TournamentView, voice: Voice, most: int) -> list[str]:
    structure, running = view.structure, view.phase != "registering"
    field = counted(max(2, view.entries), "entry", "entries")
    lines = [
        dotted(title(desk.game_id, view.terms, voice), f"the structure for {field}"),
        f"Levels last {duration(structure.level_minutes)}.",
    ]
    last = min(len(structure.small_blinds), max(int(structure.planned_levels), view.level) + 3)
    for level in range(view.level, last)[:most]:
        if level and structure.breaks_before(level) > structure.breaks_before(level - 1):
            lines.append(voice.small(f"Break of {duration(BREAK_SECONDS // 60)}"))
        stakes = blinds(structure.small_blinds[level])
        now = running and level == view.level
        lines.append(f"Level {level + 1}: {voice.bold(stakes) + ' now' if now else stakes}")
    lines.append(_prize_line(view, voice, most))
    if view.taking_entries:
        lines.append(voice.small("Later levels and the prizes change as more players enter."))
    return [line for line in lines if line]


def _invitation(desk: Desk, view: TournamentView, voice: Voice, most: int) -> list[str]:
    terms, structure, players = view.terms, view.structure, len(view.standings)
    bounty = f" ({terms.bounty:,} of it a bounty)" * bool(terms.bounty)
    price = f"buy-in {voice.bold(f'{terms.buy_in:,}')}{bounty}" if terms.buy_in else "freeroll"
    if view.starts_at:
        start = f"Starts {voice.date(view.starts_at)}, {voice.moment(view.starts_at)}"
        start += ", and every week." if desk.repeats else "."
    else:
        start = f"Starts when {voice.name(view.host)} uses {voice.command('tournament start')}."
    names = some([voice.name(standing.player) for standing in view.standings], most)
    rotation = list(dict.fromkeys(game.variant.name for game in terms.table.games))
    details = dotted(
        listed(rotation) * (len(rotation) > 1),
        f"{terms.stack:,} chips each",
        f"{terms.table.seats} a table",
        f"up to {terms.most_players} players",
        f"{terms.table.turn_seconds} seconds a turn",
        f"late entry for {duration(terms.late_minutes)}" * bool(terms.late_minutes),
        counted(terms.re_entries, "re-entry", "re-entries") * bool(terms.re_entries),
    )
    about = [
        dotted(games.table_games(terms.table), games.wild_note(terms.table.wild), price),
        start,
        f"About {duration(terms.minutes_for(players))}, with blinds from "
        f"{blinds(structure.small_blinds[0])} that rise every {duration(structure.level_minutes)}.",
        voice.small(details),
    ]
    field = [
        f"{voice.bold(f'{players} registered')}: {names}" if players else "Nobody has registered.",
        _prize_line(view, voice, _PRIZES),
    ]
    return paragraphs(about, field)


def _standings(desk: Desk, view: TournamentView, voice: Voice, most: int) -> list[str]:
    levels, left = view.structure.small_blinds, view.still_in
    average = sum(standing.stack for standing in left) // len(left)
    level = f"Level {view.level + 1}: {voice.bold(blinds(levels[view.level]))}"
    if view.level + 1 < len(levels):
        when = f" {voice.moment(view.level_ends_at)}" if view.level_ends_at else ""
        level += f" · next {blinds(levels[view.level + 1])}{when}"
    field = dotted(
        f"{voice.bold(str(len(left)))} of {counted(len(view.standings), 'player')} left",
        f"average stack {average:,} ({_big_blinds(view, average)})",
    )
    tables = [voice.channel(table.channel_id) for n in view.tables if (table := desk.table(n))]
    closing = f" until {voice.time(view.entries_close_at)}" if view.entries_close_at else ""
    votes = sum(standing.player in view.cancel_votes for standing in left)
    hold = hold_text(view.hold, view.hold_until, voice) if view.hold else ""
    leaders = [_standing_line(view, standing, voice) for standing in left[:_LEADERS]]
    footer = [
        _prize_line(view, voice, _PRIZES),
        f"Playing in {some(tables, most)}" * bool(tables),
        voice.small(f"Entry is open{closing}, for {view.terms.buy_in:,}.") * view.taking_entries,
        voice.small(f"{votes} of {len(left)} have asked to cancel.") * bool(votes),
    ]
    return paragraphs([level, field, hold], leaders, footer)


def _standing_line(view: TournamentView, standing: Standing, voice: Voice) -> str:
    who = f"{ordinal(standing.place)} {voice.name(standing.player)}"
    if not standing.stack:
        return f"{who}, out"
    chips = f"{voice.bold(f'{standing.stack:,}')} ({_big_blinds(view, standing.stack)})"
    return f"{who} {chips}{', away' * standing.away}"


def _big_blinds(view: TournamentView, chips: int) -> str:
    return f"{chips // (2 * view.structure.small_blinds[view.level]):,} bb"


def _prize_line(view: TournamentView, voice: Voice, most: int) -> str:
    if not view.prizes:
        return ""
    prizes = [
        f"{badge(place)}\N{NO-BREAK SPACE}{prize:,}"
        for place, prize in enumerate(view.prizes, start=1)
    ]
    rest = f"down to {prizes[-1]}" * (len(prizes) > most)
    return f"Prizes{' so far' * view.taking_entries}: {dotted(*prizes[:most], rest)}"
