# The judgement of `evolved`, with look-ahead.
name: Search
kind: search
search: {simulations: 70, horizon: 5, trust: 15}
