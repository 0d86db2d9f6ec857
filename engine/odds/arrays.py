"""The types of the arrays that odds, the solver and the computer players work with."""

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.floating]
Integers = NDArray[np.integer]
