"""Equilibrium play in no-limit Hold'em: between two players, and with short stacks.

`solution.solve` takes a `situation.Situation` and each player's range. Its `Solution` says how
often a holding makes each move, what each move is worth, and how far from an equilibrium that is.

    tree       every way that the betting may go, with a few sizes and any that was really made
    sequences  those trees as the rows of arrays
    holdings   what each holding wins against a range, in linear time, with card removal
    groups     holdings that play alike, taken together as the columns of those arrays
    cfr        discounted counterfactual regret minimisation, over the rows and columns
    game       joins those for one situation, and finds exact best responses
    play       the strategies that come of it, for the round that is being played

Strategies are trained on groups, which is what makes a turn take a fraction of a second. They are
judged without them: in a best response every holding chooses for itself, on every river. So the
exploitability counts all that grouping loses. It does not count bets that are not in the tree.

`flop.solve_flop` gives a `Play` for a flop. It looks ahead through the rougher groups of
`run_outs`, and cannot say how far from an equilibrium it is. `heads_up.solve_heads_up` does the
same before the flop, through those of `any_board`. Both are built from the parts in `sketch`.

`push_or_fold` solves the all-ins of `situation.ShortStacks`, from the equities in `all_ins`.

Only those equities and the boards of `any_board` are sampled, from fixed seeds. Budgets are numbers
of iterations, so the same question gets the same answer however busy the machine is. Neither this
module nor `situation` imports NumPy, so that it is loaded late.
"""
