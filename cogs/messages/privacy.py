"""The link to the host's privacy policy, which Discord's terms ask that players can reach."""

from cardroom.language import tr_as
from cogs.messages.post import Link


def privacy_row(policy_url: str | None) -> list[Link]:
    """A row with the link, which is empty if the host has given no address."""
    return [Link(tr_as("button", "Privacy policy"), policy_url)] if policy_url else []
