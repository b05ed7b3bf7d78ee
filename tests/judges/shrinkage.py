from scipy.optimize import minimize_scalar

from tests.judges import judge


@judge
def decay_fraction(g):
    curvature, best, strength = float(g["lambda"]), float(g["w_star"]), float(g["gamma"])
    penalty = strength / 2 if g["half"] else strength
    weight = minimize_scalar(lambda w: curvature / 2 * (w - best) ** 2 + penalty * w**2, tol=1e-12).x
    return {"share": weight / best, "weight": weight}
