"""Makes claims from a page's sentences and the code that they cite. See docs/extract.md."""
