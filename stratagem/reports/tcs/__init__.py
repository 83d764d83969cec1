"""Ship sheets and battle accounts."""
