format_version: 1
game: siege.py:Siege
seed: 1
population: 4
generations: 1
max_minutes: null
stop_when_settled: false
opponents: []
start_from: null
lock: []
trade_off: null
sweep:
  setting: edge
  values:
  - '0'
  - '0.2'
  second_setting: foresight
  second_values:
  - '0'
  - '0.3'
  seeds: 2
  traits:
  - attacker drill
games_per_design: 2
margin_weight: 0.1
crossover: 0.25
league_size: 3
islands: null
archive_size: null
hall_size: 2
hall_games: 4
counter_generations: 0
balance_effort: 1.0
balance_tolerance: null
game_seconds: 30.0
start_from_hall: []
rules:
  edge: 0.2
  foresight: 0.3
