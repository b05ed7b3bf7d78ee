"""Writing the files of a `generate` run."""
