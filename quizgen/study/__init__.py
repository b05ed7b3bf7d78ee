"""The drill's pages for a browser: an action in, HTML out. A local server and the exported site host them."""
