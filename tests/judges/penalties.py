import numpy as np

from tests.judges import judge


@judge
def penalty_value(g):
    w = np.array(g["w"], dtype=float)
    return {"l1": np.linalg.norm(w, 1), "l2": np.linalg.norm(w, 2) ** 2}
