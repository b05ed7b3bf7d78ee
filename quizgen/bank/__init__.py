"""Banks: YAML files of entries, read into checked records. A bank is data and never runs code."""
