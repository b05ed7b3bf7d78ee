"""sympy derives each formula from the printed objective."""

from sympy import Abs, Rational, Symbol, diff, log, symbols

from tests.judges import judge

w, w_star, d, slope = symbols("w w_star d g", real=True)
eta, lam, gamma, A, B, N = symbols("eta lambda gamma A B N", positive=True)
tau = Symbol("tau", integer=True)


def root(line):
    """Of an expression that is linear in w."""
    return -line.subs(w, 0) / diff(line, w)


@judge
def derive_shrinkage(g):
    error = lam * (w - w_star) ** 2 / (2 if g["error_half"] else 1)
    stepped = w - eta * diff(error, w)
    # An affine map scales the distance to its fixed point by its slope.
    factor, fixed = diff(stepped, w), root(stepped - w)
    optimum = root(diff(error + gamma * w**2 / (2 if g["half"] else 1), w))
    top, bottom = log((1 - optimum / fixed).cancel()), log(factor)
    return {
        "step": (stepped - (w if g["ask_change"] else w_star)).subs(w, w_star + d),
        "weight": fixed + factor**tau * (Rational(g["start"]) * w_star - fixed),
        "optimum": w_star - optimum if g["ask_loss"] else optimum,
        # The limit is by l'Hôpital's rule.
        "steps": (diff(top, lam) / diff(bottom, lam)).subs(lam, 0) if g["ask_limit"] else top / bottom,
    }


@judge
def derive_penalty(g):
    alpha = Rational(g["alpha"])
    shapes = {
        "ridge": w**2,
        "halved": w**2 / 2,
        "lasso": Abs(w),
        "elastic": alpha * w**2 + (1 - alpha) * Abs(w),
    }
    penalty = lam * shapes[g["penalty"]]
    # The sum of squares, less its constant term.
    loss = (A * w**2 - 2 * B * w) / (N if g["averaged"] else 1) / (2 if g["half"] else 1)
    change = -eta * diff(slope * w + penalty, w)
    return {
        "gradient": diff(penalty, w),
        "update": change if g["ask_change"] else w + change,
        "optimum": root(diff(loss + penalty.subs(Abs(w), w), w)),
    }
