"""The truth of the conceptual entries, stated a second time from the lessons."""

from tests.judges import judge


@judge
def build_overfitting(g):
    """Common structure is learnt first; then the sample's accidents; those do not recur in other data."""
    if g["case"] == "small":  # a few weights cannot hold the accidents of a huge sample
        return {"explanation": ["shared_pattern", "no_room", "no_harm"]}
    return {"explanation": ["shared_pattern", "fits_noise", "own_noise"]}


@judge
def build_stopping(g):
    """Near the origin the network is linear; a short path stays there; so fewer functions are reached."""
    if g["case"] == "large":  # a short path stays far from the origin too
        return {"explanation": ["starts_bent", "stays_near", "stays_complex"]}
    return {"explanation": ["starts_linear", "stays_near", "less_capacity"]}


@judge
def build_optimism(g):
    """Each point is unbiased; the least of them is not; only untouched data can assess the winner."""
    if g["case"] == "fixed":  # one point, taken blind
        return {"explanation": ["noisy_but_fair", "no_luck", "report_it"]}
    return {"explanation": ["noisy_but_fair", "picks_luck", "use_test"]}


@judge
def build_hyperparameter(g):
    """The objective never falls as λ grows, so the optimum has no penalty, and nothing restrains the fit."""
    if g["case"] == "huge":  # the weights give way, since λ cannot
        return {"explanation": ["never_negative", "weights_vanish", "underfits"]}
    return {"explanation": ["never_negative", "goes_to_zero", "most_flexible"]}


@judge
def build_even_split(g):
    """Twins act through their sum; strict convexity picks the middle; L1 is flat between the axes."""
    if g["case"] == "opposite":  # the same, with the second weight's sign turned
        return {"explanation": ["only_the_gap", "mirror_least", "l1_across"]}
    return {"explanation": ["only_the_sum", "squares_least", "l1_indifferent"]}


def points_made(evidence):
    """A marker who reads the printed answer, and gives a point only for the words that carry it."""
    return {"made": lambda printed: [point for point, words in evidence.items() if words in printed]}


@judge
def mark_patience(g):
    return points_made(
        {
            "held_out": "kept out of training",
            "against_record": "below all those before",
            "in_a_row": "since the last success",
            "restores_best": "where the error was lowest",
        }
    )


@judge
def mark_shrinkage(g):
    return points_made(
        {
            "small_start": "initial weights are tiny",
            "flat_most": "curvature is low",
            "fewer_is_stronger": "inversely proportional",
            "error_untouched": "only weight decay alters",
        }
    )


@judge
def mark_penalties(g):
    return points_made(
        {
            "l1_formula": "drop the sign of each weight and then add",
            "l1_selects": "ignore some inputs",
            "l2_spreads": "rather have many moderate",
            "net_mixes": "of one penalty plus",
        }
    )


@judge
def mark_assessment(g):
    return points_made(
        {
            "fit_on_training": "neither the validation nor the test",
            "compare_minima": "dips deepest",
            "is_optimistic": "tend to do worse",
            "test_once": "sealed until all is chosen",
        }
    )


def recalled(glossary):
    """The term whose clue is in the printed question."""

    def term(printed):
        [found] = [term for clue, term in glossary.items() if clue in printed]
        return found

    return term


@judge
def recall_stopping_terms(g):
    tools = {
        "epochs in a row": "patience",
        "copy of the weights": "checkpoint",
        "choose the epoch": "validation set",
        "one split": "hold-out",
    }
    ideas = {
        "parameters stays the same": "effective capacity",
        "simplest": "Occam's razor",
        "validation error rises": "overfitting",
        "along one direction": "curvature",
    }
    return {"tool": recalled(tools), "idea": recalled(ideas)}


@judge
def recall_penalty_terms(g):
    ideas = {
        "added to the loss": "регуляризатор",
        "the user chooses": "гиперпараметр",
        "stops using some inputs": "feature selection",
        "well on new data": "generalization ability",
    }
    penalties = {"make weights exactly zero": "L1", "identical features": "L2", "mixes two": "ElasticNet"}
    return {"idea": recalled(ideas), "penalty": recalled(penalties)}


@judge
def recall_slide_titles(g):
    titles = {
        "slide on early stopping": "Cross-validation",
        "slide on weight decay": "Weights Regularization",
        "slide on dropout": "Stochastic Regularization",
    }
    families = {
        "early stopping belongs": "training control",
        "weight decay belongs": "model complexity control",
        "dropout belongs": "randomization / model averaging",
    }
    return {"slide": recalled(titles), "family": recalled(families)}


def missing_word(*phrases):
    def word(printed):
        [found] = [w for phrase in phrases for w in phrase.split() if phrase.replace(w, "…") in printed]
        return found

    return word


@judge
def recall_slide_phrases(g):
    slide = missing_word(
        "Perform cross-validation on the hold out set",
        "Stop train when validation error increases",
        "Online estimate of the generalization error",
        "a monotone training error trend",
    )
    notes = missing_word(
        "memorize rather than learn",
        "the signature of overfitting",
        "built-in regularizer",
        "it's a heuristic",
    )
    return {"slide": slide, "notes": notes}


@judge
def recall_patience_rule(g):
    return {
        "direction": "greater" if g["accuracy"] == g["improves"] else "smaller",
        "rival": "best so far",
        "reset": "zero" if g["improves"] else "one",
        "returned": "best" if g["improves"] else str(g["patience"]),
    }
