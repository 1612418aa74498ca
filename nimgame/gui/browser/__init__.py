"""The host for a web page. The page's own side of it is in `assets/page`."""
