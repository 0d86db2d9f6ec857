"""Reads a screen as a player would: which one it is, and its columns of figures."""

import re

TABLE_HEADING = re.compile(r"\A(-# |\*\*).* · (blinds|bets) ")
PANEL = re.compile(
    r"^((-# )?`[^`/]+`|\*\*Your turn|You (are (at the table|sitting out|out of|away)|leave when))",
    re.M,
)
_ROW = re.compile(r"^\u200e?((?:`[^`/][^`]*` ?)+)(.*)$", re.MULTILINE)


def rows_of(text):
    """Each line that begins with figures: those without their padding, and then any label."""
    rows = []
    for figures, label in _ROW.findall(text):
        cells = [cell.replace("\xa0", " ").strip() for cell in re.findall("`([^`]*)`", figures)]
        rows.append((*cells, label) if label else tuple(cells))
    return rows
