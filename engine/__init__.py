"""The poker. Pure: no I/O, clock, entropy or asyncio."""
