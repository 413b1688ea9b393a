"""Controls, notices, charts and graphs that several pages use."""
