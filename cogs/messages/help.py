"""The messages that teach: the pages of `/help`, and the rules and hands of a table's own game."""

from discord import ButtonStyle

from cardroom.language import tr, tr_as
from cardroom.present.game_rules import rules_screen
from cardroom.present.hand_ranks import ranks_screen
from cardroom.present.help import TOPICS, help_screen
from cogs.interactions import control_ids as ids
from cogs.messages.markdown import Markdown
from cogs.messages.post import Button, Menu, Post, Rows
from cogs.messages.privacy import privacy_row
from cogs.messages.screen import screen_post
from engine.lessons.course import START
from engine.variants import Rules


def help_post(topic: str, policy_url: str | None = None, *, embeds: bool) -> Post:
    """One page of `/help`, with a menu of the others."""
    titles = {key: tr(title) for key, title in TOPICS.items()}
    menu = Menu(tr_as("menu", "More help"), ids.HelpMenu(), titles, chosen=(topic,))
    learn = Button(
        tr_as("button", "Learn in five minutes"), ids.Lesson(START.step.key), ButtonStyle.success
    )
    rows: Rows = [[learn] if topic == "start" else [], [menu], privacy_row(policy_url)]
    return screen_post(help_screen(topic, Markdown()), rows, embeds=embeds)


def hand_ranks_post(rules: Rules, *, embeds: bool) -> Post:
    """What beats what under these rules."""
    return screen_post(ranks_screen(rules.variant, rules.wild, Markdown()), embeds=embeds)


def game_rules_post(rules: Rules, *, embeds: bool) -> Post:
    """How a hand is played under these rules, for a beginner."""
    return screen_post(rules_screen(rules, Markdown()), embeds=embeds)
