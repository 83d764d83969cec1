# The judgement of `evolved`, with look-ahead.
name: Search
kind: search
search: {simulations: 60, horizon: 4, trust: 15}
