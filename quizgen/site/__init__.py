"""The drill as a static site, in which Pyodide runs the same Python."""
