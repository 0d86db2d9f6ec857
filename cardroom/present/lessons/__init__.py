"""The words of `/learn`, for someone who knows no word of poker.

    wording    what a step's words are made of
    main_path  the words of the five-minute course
    extras     those of the optional topics
    fields     the names, amounts and buttons that they quote
    pages      putting a page together

A term is marked `*like this*` where it is explained, and no earlier step of the main path uses it.
"""
