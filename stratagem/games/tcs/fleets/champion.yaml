# The champion of runs/tcs-champion.yaml.
format_version: 1
name: Champion
rules: tcs-1981
ships:
- name: Anvil
  count: 89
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
  count: 6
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
- name: Cudgel
  tons: 10903
  configuration: 4
  armor: 12
  jump: 5
  maneuver: 6
  power_plant: 7
  computer: '6'
  fuel: 1642.11
  drop_tanks: 4580
  meson_screen: 1
  nuclear_damper: 1
  weapons:
  - {weapon: missile, mount: bay-100, factor: 9, batteries: 10}
  - {weapon: fusion, mount: turret, factor: 4}
  - {weapon: beam laser, mount: turret, factor: 3}
  - {weapon: sandcaster, mount: turret, factor: 7}
doctrine: {withdraw_below: 0.6481, return_at: 1.0, range: long, emergency_agility: always, meson_priority: 100,
  price_priority: 2.0, least_odds: 0.0299, beams_held_back: 0.0489, screen_hits: meson-screen-first}
