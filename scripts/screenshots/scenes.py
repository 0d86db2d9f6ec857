"""Every scene, by its name. They need no browser to be played."""

from scripts.screenshots import (
    editing_scenes,
    help_scenes,
    history_scenes,
    lesson_scenes,
    organiser_scenes,
    oversight_scenes,
    practice_scenes,
    result_scenes,
    review_scenes,
    slow_scenes,
    structure_scenes,
    table_scenes,
    tournament_scenes,
)

SCENES = {
    scene.__name__.replace("_", "-"): scene
    for scene in (
        *table_scenes.SCENES,
        *editing_scenes.SCENES,
        *slow_scenes.SCENES,
        *tournament_scenes.SCENES,
        *history_scenes.SCENES,
        *help_scenes.SCENES,
        *organiser_scenes.SCENES,
        *oversight_scenes.SCENES,
        *structure_scenes.SCENES,
        *result_scenes.SCENES,
        *lesson_scenes.SCENES,
        *practice_scenes.SCENES,
        *review_scenes.SCENES,
    )
}
