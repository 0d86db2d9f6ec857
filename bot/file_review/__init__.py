"""The work of `railbird review`.

`reviewing` picks the player and the hands, and has them judged. `printing` writes what it finds,
as text or as JSON.
"""
