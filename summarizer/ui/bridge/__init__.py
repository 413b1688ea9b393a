"""Between Python and the browser: Python computes and decides what is said, the browser paints."""
