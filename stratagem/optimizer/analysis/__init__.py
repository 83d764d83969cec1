"""Works out what a run has found, from games that the search never sees."""
