format_version: 1
name: Unnamed mixture
rules:
  base: tcs-1981
  turn_limit: 50
mixture:
- weight: 3.0
  fleet:
    name: Armed
    ships:
    - name: Anvil
      tons: 10000
      configuration: 4
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
- weight: 1.0
  fleet:
    name: Unarmed
    ships:
    - name: Anvil
      tons: 10000
      configuration: 4
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
