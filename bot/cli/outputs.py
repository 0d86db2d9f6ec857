"""What the commands that read hand histories print in the same way."""

import click


def hand_name(filename: str, key: str) -> str:
    """Where a hand is, with any control characters in its key escaped."""
    shown = key if key.isprintable() else repr(key)
    return f"{filename}: hand {shown}"


def print_problem(key: str | None, message: str, *, as_json: bool) -> None:
    """Report a hand that is refused, or with no `key` a whole file."""
    if as_json:
        print_json(hand=key, error=message)
    else:
        click.echo(message, err=True)


def print_json(**fields: object) -> None:
    from msgspec import json

    encoded = json.Encoder(decimal_format="number").encode(fields)
    click.echo(json.format(encoded, indent=0))
