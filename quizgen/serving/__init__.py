"""Serving pages to a browser on this computer alone, for the desk and the drill."""
