"""The parts of the pages. Python computes; the modules in web/ paint."""
