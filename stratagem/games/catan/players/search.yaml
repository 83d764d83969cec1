# The judgement of `evolved`, with look-ahead.
name: Search
kind: search
search: {simulations: 100, horizon: 5, trust: 15}
