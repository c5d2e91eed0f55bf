"""A proof as pages: one short sentence each, which points at its picture."""
