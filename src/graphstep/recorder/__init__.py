"""From a running graph to a Trace. The recorder gathers evidence; the rules judge it."""
