from tests.judges import judge


def by_definition(losses, patience, first_epoch=1):
    """The stop is the first epoch that lies P past the first minimum of the epochs up to it."""
    by_epoch = dict(enumerate(losses, int(first_epoch)))

    def best_up_to(end):
        return min((epoch for epoch in by_epoch if epoch <= end), key=by_epoch.get)

    stop = next((epoch for epoch in by_epoch if epoch - best_up_to(epoch) >= patience), None)
    best = best_up_to(stop or max(by_epoch))
    return {"stop": stop or "never", "best": best, "loss": by_epoch[best]}


@judge
def patience_stop(g):
    return by_definition(g["losses"], g["patience"], g["first_epoch"])
