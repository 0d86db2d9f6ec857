"""What the bot counts and times, for `bot.metrics` to serve. No label names a user or a server."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

REGISTRY = CollectorRegistry()
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)

TABLES = Gauge("railbird_tables", "Tables open", registry=REGISTRY)
QUEUES = Gauge("railbird_queue", "Jobs waiting", ["name"], registry=REGISTRY)
EXTRAS_SHED = Gauge("railbird_extras_shed", "Extras given up under load, 0 to 4", registry=REGISTRY)
DMS_PAUSED = Gauge(
    "railbird_dms_paused", "1 while Discord's objection stops new DM channels", registry=REGISTRY
)

HANDS = Counter("railbird_hands", "Hands finished, practice included", registry=REGISTRY)
TIME_OUTS = Counter("railbird_time_outs", "Turns on which the clock ran out", registry=REGISTRY)
COMPUTER_MOVES = Counter(
    "railbird_computer_moves",
    "Moves of hard computer players, by the thought that there was time for",
    ["thought"],
    registry=REGISTRY,
)
COMMANDS = Counter(
    "railbird_commands", "Slash commands, taps and forms received", registry=REGISTRY
)
REFUSALS = Counter("railbird_refusals", "Commands refused", ["reason"], registry=REGISTRY)
FAILED_SENDS = Counter(
    "railbird_failed_sends", "Requests to Discord that failed", ["status"], registry=REGISTRY
)
DROPPED_DMS = Counter(
    "railbird_dropped_dms", "DMs that gave way to Discord's global limit", registry=REGISTRY
)

ANSWER_SECONDS = Histogram(
    "railbird_answer_seconds",
    "From receiving a command to its first visible answer",
    buckets=_BUCKETS,
    registry=REGISTRY,
)
COMMIT_SECONDS = Histogram(
    "railbird_commit_seconds",
    "Time that each commit to the database takes",
    buckets=_BUCKETS,
    registry=REGISTRY,
)
