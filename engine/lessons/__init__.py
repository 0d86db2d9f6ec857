"""The lessons of `/learn`: prepared hands, each with one question about it.

A step gives only the cards, the moves so far and the kind of question. `exercise_for` deals and
plays that hand by the ordinary rules, so who wins, who acts, what a call costs and what is legal
are never written down, and cannot differ from a real table's.

    course     the topics and their steps, in order
    steps      what a step is made of
    dealing    a prepared hand in play, and its view
    exercises  a step's choices, the right one, and the table before and after it

An exercise holds only views. Its words are in `cardroom.present.lessons`, by the step's key.
"""
