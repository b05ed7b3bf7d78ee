"""Recomputing the keys of sheets that have been printed, once their bank is mended."""
