# Evolves fleets for Trillion Credit Squadron. Every key but `game` may be left out.
game: tcs
seed: 1                   # the same seed gives the same run, on any number of workers
population: 48
generations: 150
max_classes: 6            # ship classes in one fleet

rules:
  base: tcs-1981          # or billion-credit-squadron, or dundracon-1982; the keys below change the preset
  # budget_mcr: 1,000,000
  # tech_level: 12        # 7 to 15
  # pilots: 200
  # jump: 3               # that the squadron must make
  # maneuver: 1           # the G that every ship must make
  # drop_tanks: allowed   # or forbidden
  # turn_limit: 100       # then a battle is judged...
  # adjudication: points  # ...by points, draw or least-damage

# opponents: [eurisko]    # find a counter to these fleets, in place of a fleet that is good against all
# start_from: mine.yaml   # improve this fleet...
# lock: [Anvil, armor]    # ...but leave this class, and this field of every class, as they are
# trade_off: price        # find the best fleet at each price

# games_per_design: 12    # more games give surer selection and slower generations
# hall_size: 8
# hall_games: 200         # fresh battles behind each score in the hall of fame
