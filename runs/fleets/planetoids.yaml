# Where tcs-champion.yaml starts: a champion of an earlier search like tcs-1981-deep.yaml. No seed repeats it.
format_version: 1
name: Planetoids
rules: tcs-1981
ships:
- name: Anvil
  count: 90
  tons: 10903
  configuration: 9
  armor: 18
  jump: 5
  maneuver: 2
  power_plant: 5
  computer: '6'
  fuel: 558.15
  drop_tanks: 4673
  meson_screen: 1
  nuclear_damper: 1
  weapons:
  - {weapon: missile, mount: turret, factor: 2, batteries: 103}
  - {weapon: fusion, mount: turret, factor: 4}
  - {weapon: beam laser, mount: turret, factor: 3}
  - {weapon: sandcaster, mount: turret, factor: 7}
- name: Bodkin
  count: 7
  tons: 10903
  configuration: 4
  armor: 12
  jump: 5
  maneuver: 5
  power_plant: 5
  computer: '6'
  fuel: 3372.15
  drop_tanks: 4673
  meson_screen: 1
  nuclear_damper: 1
  weapons:
  - {weapon: missile, mount: turret, factor: 2, batteries: 103}
  - {weapon: fusion, mount: turret, factor: 4}
  - {weapon: beam laser, mount: turret, factor: 3}
  - {weapon: sandcaster, mount: turret, factor: 7}
doctrine: {withdraw_below: 0.6481, return_at: 0.4805, range: long, emergency_agility: always, meson_priority: 100,
  price_priority: 2.0, least_odds: 0.0299, beams_held_back: 0.0489, screen_hits: meson-screen-first}
