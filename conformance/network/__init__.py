"""A user's model, as steps of the bundled ops: the calls that it makes, and its runs of neighbouring steps."""
