"""The one private message of `/learn`, at each of its pages.

Nothing is stored: a button's id names the page that it leads to. None of the ids is a table's, so a
lesson's Fold and Call can never reach a real hand.
"""

from typing import NamedTuple

from discord import ButtonStyle

from cardroom.language import tr_as
from cardroom.language.vocabulary import current_writing
from cardroom.present.lessons import pages
from cardroom.present.lessons.fields import people_in
from cardroom.present.markup import Markup
from cogs.interactions import control_ids as ids
from cogs.messages.controls import move_buttons
from cogs.messages.form import Form
from cogs.messages.markdown import Markdown
from cogs.messages.panel import raise_form
from cogs.messages.post import Button, Post, Upload
from engine.amounts import parse_wager
from engine.errors import Refusal
from engine.lessons.course import EXTRAS, MAIN_PATH, Place
from engine.lessons.exercises import MOVES, Choice, Exercise, exercise_for, turn_in, with_wager
from engine.lessons.steps import Step, Topic
from engine.views import TableView

_NO_TABLE = 0
_TOPICS_IN_A_ROW = 2
"""As many as fit across a phone."""


class StepPage(NamedTuple):
    """A step, with the answer that the learner has just given, if any."""

    place: Place
    exercise: Exercise
    answer: Choice | None

    @classmethod
    def at(cls, place: Place, choice: int | None = None) -> "StepPage":
        """`choice` is an answer's index. One that the step does not have counts as no answer."""
        exercise = exercise_for(place.step)
        offered = dict(enumerate(exercise.choices))
        return cls(place, exercise, None if choice is None else offered.get(choice))

    @classmethod
    def after_wager(cls, place: Place, typed: str) -> "StepPage":
        """The step once the learner has given a size. If it asks for none, that is no answer."""
        exercise = exercise_for(place.step)
        if exercise.right != "wager":
            return cls.at(place)
        wager = parse_wager(typed, *turn_in(exercise.before), current_writing())
        return cls(place, with_wager(place.step, wager), "wager")

    @property
    def solved(self) -> bool:
        return self.answer == self.exercise.right

    @property
    def view(self) -> TableView:
        return self.exercise.after if self.solved else self.exercise.before


def step_post(page: StepPage, picture: bytes | None, *, beside_table: bool) -> Post:
    """A step. `beside_table` says that the channel has a real table, which it must not pass for."""
    markup = Markdown(people_in(page.view))
    lines = [pages.heading(page.place, markup)]
    if beside_table:
        lines.append(pages.not_the_table_line(markup))
    if picture is None:
        lines += [*pages.table_lines(page.place, page.view, markup), ""]
    lines += pages.step_lines(page.place, page.exercise, page.answer, markup)
    first_row = [_next_button(page.place)] if page.solved else _answer_buttons(page)
    rows = [first_row, _way_back(page)]
    return Post("\n".join(lines), rows, _upload(page, picture))


def wager_form(page: StepPage) -> Form:
    """What Raise… opens at a real table, with the lesson's id."""
    view = page.exercise.before
    form = raise_form(_NO_TABLE, view, *turn_in(view))
    return form._replace(id=ids.LessonWager(page.place.step.key))


def topics_post(back_to: Place) -> Post:
    """The topics, a button each."""
    buttons = [
        _topic_button(topic, f"{number}. {pages.topic_title(topic)}")
        for number, topic in enumerate(MAIN_PATH, start=1)
    ]
    # Translators: among the lessons' topics. It leads to a practice table.
    play = Button(tr_as("button", "Play"), ids.LessonsEnd(back_to.step.key), ButtonStyle.success)
    buttons += [play, *_extras(), _back_button(back_to.step)]
    return Post("\n".join(pages.topics_lines(Markdown())), _in_rows(buttons))


def ending_post(back_to: Place, no_table: Refusal | None = None) -> Post:
    """The last page: a seat at a practice table, and the extra topics.

    `no_table` is why there can be none in this channel.
    """
    # Translators: it has a row to itself.
    label = tr_as("button", "Sit at a practice table")
    sit = Button(label, ids.FirstPractice(), ButtonStyle.success)
    way_back = [_back_button(back_to.step), _topics_button(back_to)]
    rows = [[] if no_table else [sit], *_in_rows(_extras()), way_back]
    return Post("\n".join(pages.ending_lines(no_table, Markdown())), rows)


def _answer_buttons(page: StepPage) -> list[Button]:
    """The choices. One that has just been tried keeps its place, greyed out."""
    step = page.place.step.key
    choices = page.exercise.choices
    if page.exercise.right in MOVES:
        buttons = _table_buttons(step, page.view)
    else:
        labels = [pages.choice_label(choice, people_in(page.view)) for choice in choices]
        buttons = [
            Button(label, ids.Lesson(step, index), ButtonStyle.primary)
            for index, label in enumerate(labels)
        ]
    if page.answer is not None:
        tried = choices.index(page.answer)
        buttons[tried] = buttons[tried]._replace(disabled=True)
    return buttons


def _table_buttons(step: str, view: TableView) -> list[Button]:
    """A real table's three moves, with the lesson's ids."""
    hand, _ = turn_in(view)
    buttons = move_buttons(_NO_TABLE, view, hand)
    return [button._replace(id=ids.Lesson(step, index)) for index, button in enumerate(buttons)]


def _next_button(place: Place) -> Button:
    following = place.following
    control = ids.Lesson(following.key) if following else ids.LessonsEnd(place.step.key)
    return Button(tr_as("button", "Next"), control, ButtonStyle.success)


def _way_back(page: StepPage) -> list[Button]:
    """Back leads from an answer to its question, and from a question to the one before."""
    place = page.place
    earlier = place.previous if page.answer is None else place.step
    back = _back_button(earlier or place.step)._replace(disabled=earlier is None)
    return [back, _topics_button(place)]


def _back_button(step: Step) -> Button:
    return Button(tr_as("button", "Back"), ids.Lesson(step.key))


def _topics_button(place: Place) -> Button:
    return Button(tr_as("button", "Topics"), ids.LessonTopics(place.step.key))


def _topic_button(topic: Topic, label: str) -> Button:
    return Button(label, ids.LessonTopic(topic.steps[0].key))


def _extras() -> list[Button]:
    return [_topic_button(topic, pages.topic_title(topic)) for topic in EXTRAS]


def _in_rows(buttons: list[Button]) -> list[list[Button]]:
    starts = range(0, len(buttons), _TOPICS_IN_A_ROW)
    return [buttons[start : start + _TOPICS_IN_A_ROW] for start in starts]


def _upload(page: StepPage, picture: bytes | None) -> Upload | None:
    if picture is None:
        return None
    lines = pages.table_lines(page.place, page.view, Markup(people_in(page.view)))
    return Upload("lesson.jpg", picture, "\n".join(lines))
