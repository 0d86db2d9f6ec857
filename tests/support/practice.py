"""Playing at a practice table on the simulated server."""


async def wait_for_turn(server, member):
    while server.to_act() is not member:
        await server.wait(1)


async def fold_in_turn(server, member):
    """Fold at the member's next turn, even if checking is free."""
    await wait_for_turn(server, member)
    await server.tap(member, "Fold")
    if server.label(server.panel(member), "Fold anyway"):
        await server.tap_panel(member, "Fold anyway")
