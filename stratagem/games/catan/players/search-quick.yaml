# As `search`, with a small part of its thinking: for an arena that hosts many games.
name: Quick search
kind: search
search: {simulations: 16, horizon: 2, trust: 2}
