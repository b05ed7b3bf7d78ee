from reference import *  # noqa: F403  (the wheel has the folder itself in this place)
