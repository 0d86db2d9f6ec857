"""A trial's figures, and the targets that it missed."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from benchmarks.load.busy_database import SEATS
from benchmarks.load.crowd import BEAT_SECONDS, Action
from benchmarks.load.targets import MEMORY_MINUTES, MOST_MEGABYTES, MOST_RESTART_SECONDS, target_for
from benchmarks.load.trial import Trial
from tests.support.loopback.rest import ANSWER_SECONDS

_MOST_GROWTH = 0.02
"""From the third quarter of a long run to the last. Caches fill during the first half."""
_LEAST_SERVICE = 0.95
"""The share of beats, pictures, panels and DMs below which a good time was bought cheaply."""
_DEFERRALS = (5, 6)
"""Discord's types of callback that put an answer off."""


class Report:
    """Words a finished trial, and judges it by the target for its size."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        diary = trial.diary
        self.rate = len(diary.actions) / trial.seconds
        """Actions a second."""
        self._waits = _waits(diary.actions, trial.round_trip)
        self._panel_delays = sorted(delay - trial.round_trip for delay in diary.panel_delays)
        self._interactions = [action.tap for action in diary.actions] + diary.others
        self._missed = sum(not each.callback for each in self._interactions)
        self._pace = self.rate / (trial.tables / BEAT_SECONDS)
        self._pictures = diary.pictures / len(diary.actions)
        self._panels = fmean(diary.panels) if diary.panels else math.nan
        self._dms = len(trial.dm_delays) / len(diary.deals) if diary.deals else math.nan
        self._peak = max(trial.vitals, key=lambda vitals: vitals.megabytes)
        self._time_outs = trial.vitals[-1].metrics["time_outs_total"]
        self._memory = _by_quarter([vitals.megabytes for vitals in trial.vitals])

    @property
    def headline(self) -> str:
        return (
            f"{self._trial.tables:,} tables, {self.rate:.0f} actions a second, "
            f"p99 {_percentile(self._waits, 99) * 1000:,.0f} ms, "
            f"{self._peak.megabytes:.0f} MB"
        )

    def lines(self) -> Iterator[str]:
        trial = self._trial
        yield (
            f"{trial.tables:,} tables of {SEATS} for {trial.seconds:.0f} s, "
            f"load average {trial.load_average:.1f}"
        )
        for name, figures in (*self._play(), *self._cost()):
            yield f"  {name:<22}{figures}"

    def misses(self, rate_with_fewer_tables: float) -> Iterator[str]:
        trial = self._trial
        target = target_for(trial.tables)
        first, last = self._longest_queues()
        checks = {
            f"an interaction missed its {ANSWER_SECONDS} s": self._missed,
            "a tap never saw its table": self._waits[-1] == math.inf,
            "a player was timed out": self._time_outs,
            "an error was logged": trial.errors,
            "the queues grew": last > first + trial.tables,
            f"over {MOST_MEGABYTES} MB": self._peak.megabytes > MOST_MEGABYTES,
            "taps were slow": _percentile(self._waits, 99) > target.p99_seconds,
            "panels were slow": _percentile(self._panel_delays, 99) > target.panel_seconds,
            "play fell behind": target.keeps_pace and self._pace < _LEAST_SERVICE,
            "panels to act on gave way": target.keeps_pace and self._panels < _LEAST_SERVICE,
            "fewer actions than with fewer tables": self.rate < rate_with_fewer_tables,
        }
        if target.everything_on:
            checks |= {
                "a rate limit was passed": trial.statuses[429],
                "a slow restart": trial.first_answer_seconds > MOST_RESTART_SECONDS,
                "pictures gave way": self._pictures < _LEAST_SERVICE,
                "DMs gave way": self._dms < _LEAST_SERVICE,
            }
        if trial.seconds >= MEMORY_MINUTES * 60:
            checks["memory grew"] = self._memory[-1] > self._memory[-2] * (1 + _MOST_GROWTH)
        return (f"{what} at {trial.tables:,} tables" for what, failed in checks.items() if failed)

    def _play(self) -> Iterator[tuple[str, str]]:
        trial, diary = self._trial, self._trial.diary
        hands = len(diary.deals) / SEATS
        yield (
            "actions",
            f"{self.rate:.1f} a second ({self._pace:.1%} of the beats)"
            + (f", {len(diary.actions) / hands:.1f} a hand" if hands else ""),
        )
        yield "tap to updated table", _spread(self._waits)
        if on_panels := [action for action in diary.actions if action.on_panel]:
            waits = _waits(on_panels, trial.round_trip)
            yield "from a panel alone", f"{_spread(waits)} ({len(on_panels):,} taps)"
        if self._panel_delays:
            yield "table to next panel", _spread(self._panel_delays)
        shed = Counter(int(vitals.metrics["extras_shed"]) for vitals in trial.vitals)
        yield "extras given up", ", ".join(f"{n} for {shed[n]} s" for n in sorted(shed))
        deferred = sum(each.callback in _DEFERRALS for each in self._interactions)
        yield (
            "interactions",
            f"{len(self._interactions):,}: {deferred:,} deferred, {self._missed:,} missed "
            f"{ANSWER_SECONDS} s",
        )
        yield "time-outs", f"{self._time_outs:.0f}"
        yield (
            "pictures",
            f"on {self._pictures:.1%} of turns, {diary.picture_changes:,} changes within a hand",
        )
        yield "panels", f"up to date on {self._panels:.1%} of turns"
        first, last = (trial.vitals[end].metrics["dropped_dms_total"] for end in (0, -1))
        yield (
            "DMs",
            f"{len(trial.dm_delays):,} delivered, to {self._dms:.1%} of seats; "
            f"{last - first:,.0f} dropped",
        )
        if trial.dm_delays:
            yield "new table to DM", _spread(trial.dm_delays)
        yield (
            "requests",
            f"{trial.requests['all'] / len(diary.actions):.1f} for each action, of which "
            f"{trial.requests['private'] / len(diary.actions):.1f} for panels",
        )
        yield (
            "the bot's own token",
            f"{trial.requests['own_token'] / trial.seconds:.1f} requests a second, "
            f"{trial.statuses[429]:,} answered 429",
        )

    def _cost(self) -> Iterator[tuple[str, str]]:
        trial, peak = self._trial, self._peak
        first, last = trial.vitals[0], trial.vitals[-1]
        longest = {name: max(v.queues[name] for v in trial.vitals) for name in last.queues}
        yield "longest queues", ", ".join(f"{name} {n:,.0f}" for name, n in longest.items())
        yield (
            "memory",
            f"{peak.megabytes:.0f} MB at most (bot {peak.bot_megabytes:.0f}, workers "
            f"{peak.worker_megabytes:.0f}); by quarter "
            + ", ".join(f"{megabytes:.0f}" for megabytes in self._memory),
        )
        commits, quick = (
            last.metrics[name] - first.metrics[name]
            for name in ("commit_seconds_count", 'commit_seconds_bucket{le="0.025"}')
        )
        busy = last.metrics["commit_seconds_sum"] - first.metrics["commit_seconds_sum"]
        yield (
            "commits",
            f"{commits / trial.seconds:.0f} a second, {busy / commits * 1000:.1f} ms on average; "
            f"{1 - quick / commits:.2%} took over 25 ms",
        )
        spent = {
            "bot": last.bot_cpu_seconds - first.bot_cpu_seconds,
            "workers": last.worker_cpu_seconds - first.worker_cpu_seconds,
            "loopback server": last.server_cpu_seconds - first.server_cpu_seconds,
        }
        actions = len(trial.diary.actions)
        yield (
            "CPU for each action",
            ", ".join(
                f"{who} {cpu / actions * 1000:.2f} ms ({cpu / trial.seconds:.0%} of a core)"
                for who, cpu in spent.items()
            ),
        )
        yield (
            "restart after a kill",
            f"taps answered in {trial.first_answer_seconds:.1f} s, every table shown again in "
            f"{trial.all_shown_seconds:.1f} s",
        )
        yield from (("logged", error) for error in trial.errors[:3])

    def _longest_queues(self) -> tuple[float, float]:
        """In the first half of the run, and in the second."""
        totals = [sum(vitals.queues.values()) for vitals in self._trial.vitals]
        return max(totals[: len(totals) // 2]), max(totals[len(totals) // 2 :])


def _waits(actions: Sequence[Action], round_trip: float) -> list[float]:
    """From each tap to the table that showed it, less the round trip, shortest first."""
    waits = ((action.shown_at or math.inf) - action.tap.sent_at for action in actions)
    return sorted(wait - round_trip for wait in waits)


def _percentile(ordered: Sequence[float], rank: float) -> float:
    return ordered[math.ceil(len(ordered) * rank / 100) - 1] if ordered else math.inf


def _spread(ordered: Sequence[float]) -> str:
    ranks = {"p50": 50, "p90": 90, "p99": 99, "worst": 100}
    return ", ".join(
        f"{name} {_percentile(ordered, r) * 1000:,.0f} ms" for name, r in ranks.items()
    )


def _by_quarter(values: Sequence[float]) -> list[float]:
    count = len(values)
    return [fmean(values[count * part // 4 : count * (part + 1) // 4]) for part in range(4)]
