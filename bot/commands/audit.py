"""`railbird audit`: check that no chip has been made or lost."""

import json

import click

from bot.commands.host import load_settings, plain_errors


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def audit(as_json: bool) -> None:
    """Check the ledger. It works while the bot runs, and exits with 1 if it does not balance."""
    from cardroom.store.audit import audit as audit_ledger

    with plain_errors():
        result = audit_ledger(load_settings().database_path)
    if as_json:
        figures = {
            name: getattr(result, name) for name in ("balanced", "issued", "in_wallets", "in_play")
        }
        click.echo(json.dumps(figures))
    else:
        verdict = "balances" if result.balanced else "does NOT balance"
        click.echo(
            f"The ledger {verdict}: {result.issued:,} chips issued, "
            f"{result.in_wallets:,} in wallets and {result.in_play:,} in play."
        )
    for fault in result.faults:
        click.echo(fault, err=True)
    if not result.balanced:
        raise click.exceptions.Exit(1)
