# The mixture of runs/tcs-1981-deep.yaml, seed 1. training/tcs_mixture.py writes it.
format_version: 1
name: Deep mixture
rules: tcs-1981
mixture:
- weight: 0.044442
  fleet:
    name: Member 1
    ships:
    - name: Anvil
      count: 92
      tons: 10625
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 641.25
      drop_tanks: 4554
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 48
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 7
      tons: 10625
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 3888.25
      drop_tanks: 4554
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 37
      spares:
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 48
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      range: long
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
      screen_hits: meson-screen-first
- weight: 0.042269
  fleet:
    name: Member 2
    ships:
    - name: Anvil
      count: 7
      tons: 74607
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 3730.35
      drop_tanks: 31975
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 31
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 35
      tons: 9546
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 399.84
      meson_screen: 1
      nuclear_damper: 1
      cargo: 23
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 6
      tons: 55683
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 18376.39
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 39
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 5
    - name: Dirk
      count: 30
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 211
      meson_screen: 1
      nuclear_damper: 1
      cargo: 26
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 15
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.4186
      least_odds: 0.0748
      beams_held_back: 0.8528
      screen_hits: meson-screen-first
- weight: 0.039579
  fleet:
    name: Member 3
    ships:
    - name: Anvil
      tons: 459132
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 151564.56
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 67
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 76
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 12
      tons: 18087
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1942.7
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: beam laser
        mount: turret
        factor: 5
        batteries: 2
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 32
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 8
      tons: 47854
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 15793.82
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 25
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 10
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 6
    - name: Dirk
      count: 48
      tons: 3401
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: '6'
      fuel: 201.04
      meson_screen: 1
      nuclear_damper: 1
      cargo: 77
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 12
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 8
    - name: Estoc
      count: 26
      tons: 8115
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 3002.55
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 437
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 4
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 3
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.9526
      return_at: 0.1288
      range: long
      emergency_agility: always
      spread: 0.257
      meson_priority: 10
      least_odds: 0.0754
      beams_held_back: 0.9887
- weight: 0.03865
  fleet:
    name: Member 4
    ships:
    - name: Anvil
      count: 7
      tons: 70202
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '5'
      fuel: 3733.1
      drop_tanks: 30087
      meson_screen: 1
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 35
      tons: 8963
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 392.52
      meson_screen: 1
      nuclear_damper: 1
      cargo: 44
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
    - name: Cudgel
      count: 3
      tons: 94399
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 31153.67
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 17
      - weapon: beam laser
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 50
      carries:
        Dirk: 9
    - name: Dirk
      count: 27
      tons: 4483
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 236.15
      nuclear_damper: 1
      cargo: 15
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 20
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 23
      tons: 10398
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 535.9
      drop_tanks: 4457
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 91
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 8
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.038069
  fleet:
    name: Member 5
    ships:
    - name: Anvil
      count: 6
      tons: 86467
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 4328.35
      drop_tanks: 37058
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 35
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 30
      tons: 11079
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 475.16
      meson_screen: 1
      nuclear_damper: 1
      cargo: 41
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 3
      tons: 100550
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 33184.5
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 69
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: fusion
        mount: turret
        factor: 8
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 9
    - name: Dirk
      count: 27
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 245.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 8
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 17
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 554.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 76
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      emergency_agility: always
      spread: 0.5136
      meson_priority: 100
      price_priority: 1.4186
      least_odds: 0.0748
      beams_held_back: 0.8528
      screen_hits: meson-screen-first
- weight: 0.036908
  fleet:
    name: Member 6
    ships:
    - name: Anvil
      count: 4
      tons: 198644
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 65554.52
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 5
        Cudgel: 1
        Dirk: 5
    - name: Bodkin
      count: 20
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 4
      tons: 2803
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: '6'
      fuel: 133.12
      meson_screen: 1
      nuclear_damper: 1
      cargo: 30
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 26
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Dirk
      count: 20
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 35
      tons: 12631
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 5422.47
      meson_screen: 1
      nuclear_damper: 1
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 10
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Estoc
      meson_priority: 1
      price_priority: 2.0
      beams_held_back: 0.0125
      screen_hits: meson-screen-first
- weight: 0.036307
  fleet:
    name: Member 7
    ships:
    - name: Anvil
      count: 3
      tons: 140271
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 46291.43
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 9
        Cudgel: 9
    - name: Bodkin
      count: 27
      tons: 787
      configuration: 9
      armor: 18
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 39.35
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: mixed-turret
        factor: 1
      - weapon: beam laser
        mount: mixed-turret
        factor: 1
      - weapon: sandcaster
        mount: mixed-turret
        factor: 3
    - name: Cudgel
      count: 27
      tons: 5965
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 329.25
      nuclear_damper: 1
      cargo: 37
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 28
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Dirk
      count: 6
      tons: 92993
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '5'
      fuel: 4946.65
      drop_tanks: 39855
      meson_screen: 1
      nuclear_damper: 1
      cargo: 3
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Estoc: 5
    - name: Estoc
      count: 30
      tons: 11924
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 527.96
      meson_screen: 1
      nuclear_damper: 1
      cargo: 67
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Dirk
      withdraw_below: 0.8355
      range: long
      emergency_agility: always
      spread: 0.4581
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
      screen_hits: meson-screen-first
- weight: 0.034256
  fleet:
    name: Member 8
    ships:
    - name: Anvil
      count: 10
      tons: 74604
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '5'
      fuel: 3968.2
      drop_tanks: 31974
      meson_screen: 1
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 50
      tons: 9546
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 399.84
      meson_screen: 1
      nuclear_damper: 1
      cargo: 23
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      tons: 197474
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 65168.42
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 5
        Estoc: 1
        Flail: 2
    - name: Dirk
      count: 5
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      tons: 4775
      configuration: 9
      armor: 6
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 827.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 696
      weapons:
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 11
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
    - name: Flail
      count: 2
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1097.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 184
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 9
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      spread: 0.6751
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.030805
  fleet:
    name: Member 9
    ships:
    - name: Anvil
      count: 50
      tons: 42765
      configuration: 9
      armor: 6
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14114.45
      nuclear_damper: 1
      frozen_watch: true
      spares:
        nuclear_damper: 1
      weapons:
      - weapon: particle
        mount: spinal
        factor: Q
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 357
      - weapon: fusion
        mount: turret
        factor: 8
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 3
      tons: 42765
      configuration: 4
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 28900.45
      nuclear_damper: 1
      frozen_watch: true
      cargo: 149
      spares:
        nuclear_damper: 1
      weapons:
      - weapon: particle
        mount: spinal
        factor: Q
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 367
      - weapon: fusion
        mount: turret
        factor: 8
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 7
- weight: 0.026854
  fleet:
    name: Member 10
    ships:
    - name: Anvil
      count: 8
      tons: 99770
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 32925.1
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 40
      tons: 9546
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 399.84
      meson_screen: 1
      nuclear_damper: 1
      cargo: 23
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 3
      tons: 100513
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 33171.29
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 69
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 9
    - name: Dirk
      count: 27
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 245.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 8
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 13
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.9667
      range: long
      meson_priority: 100
      price_priority: 1.9817
      least_odds: 0.3119
      screen_hits: meson-screen-first
- weight: 0.026312
  fleet:
    name: Member 11
    ships:
    - name: Anvil
      count: 3
      tons: 190092
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 62730.36
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 133
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 5
        Cudgel: 1
        Dirk: 2
    - name: Bodkin
      count: 15
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 3
      tons: 647
      configuration: 9
      armor: 6
      maneuver: 3
      power_plant: 6
      computer: '6'
      fuel: 38.82
      meson_screen: 1
      nuclear_damper: 1
      cargo: 3
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 5
      - weapon: plasma
        mount: turret
        factor: 3
    - name: Dirk
      count: 6
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1097.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 184
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 9
    - name: Estoc
      count: 26
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Flail
      count: 25
      tons: 12641
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 5428.17
      meson_screen: 1
      nuclear_damper: 1
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 9
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 3
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      reserve:
      - Anvil
      return_at: 0.0287
      meson_priority: 100
      price_priority: 1.9817
      screen_hits: meson-screen-first
- weight: 0.02514
  fleet:
    name: Member 12
    ships:
    - name: Anvil
      count: 90
      tons: 12621
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5367.77
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    - name: Bodkin
      count: 10
      tons: 12621
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5367.77
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      withdraw_below: 1.0
      range: short
      meson_priority: 10
      least_odds: 0.5571
      screen_hits: meson-screen-first
- weight: 0.02442
  fleet:
    name: Member 13
    ships:
    - name: Anvil
      tons: 457769
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 151083.77
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 26
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
        batteries: 11
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 12
      tons: 18034
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1873.4
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 33
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 13
      tons: 40418
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 13377.94
      nuclear_damper: 1
      frozen_watch: true
      cargo: 51
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Dirk: 5
    - name: Dirk
      count: 65
      tons: 3722
      configuration: 6
      armor: 12
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 510.54
      meson_screen: 1
      nuclear_damper: 1
      cargo: 325
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.1074
      emergency_agility: missile-ships
      meson_priority: 10
      price_priority: 0.4293
      beams_held_back: 0.009
- weight: 0.023869
  fleet:
    name: Member 14
    ships:
    - name: Anvil
      count: 8
      tons: 99888
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 32965.04
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 40
      tons: 9546
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 399.84
      meson_screen: 1
      nuclear_damper: 1
      cargo: 23
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 23
      tons: 11136
      configuration: 9
      armor: 17
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 716.8
      drop_tanks: 4734
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 98
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Dirk
      count: 2
      tons: 100391
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 33129.03
      meson_screen: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 69
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Estoc: 9
    - name: Estoc
      count: 18
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: '6'
      fuel: 317
      meson_screen: 1
      nuclear_damper: 1
      cargo: 149
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 21
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Dirk
      withdraw_below: 0.9667
      range: long
      emergency_agility: always
      spread: 0.5582
      meson_priority: 100
      least_odds: 0.3119
- weight: 0.023503
  fleet:
    name: Member 15
    ships:
    - name: Anvil
      count: 8
      tons: 99798
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 32934.34
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 6
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 40
      tons: 9546
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 399.84
      meson_screen: 1
      nuclear_damper: 1
      cargo: 23
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 3
      tons: 89385
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 29497.05
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 61
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 8
    - name: Dirk
      count: 24
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 245.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 8
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 16
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.9667
      return_at: 0.0287
      meson_priority: 100
      price_priority: 1.9817
      screen_hits: meson-screen-first
- weight: 0.021043
  fleet:
    name: Member 16
    ships:
    - name: Anvil
      count: 86
      tons: 11423
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 699.15
      drop_tanks: 4896
      meson_screen: 1
      nuclear_damper: 1
      cargo: 6
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 52
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 6
      tons: 11423
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 4054.15
      drop_tanks: 4896
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 186
      spares:
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 52
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.6871
      range: long
      meson_priority: 100
      price_priority: 1.7648
      least_odds: 0.9254
      beams_held_back: 1.0
      weapon_hits: defence-first
      screen_hits: meson-screen-first
- weight: 0.019292
  fleet:
    name: Member 17
    ships:
    - name: Anvil
      count: 4
      tons: 149370
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 7473.5
      drop_tanks: 64016
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 8
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      carries:
        Bodkin: 5
        Cudgel: 5
    - name: Bodkin
      count: 20
      tons: 9566
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 403.64
      meson_screen: 1
      nuclear_damper: 1
      cargo: 27
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 20
      tons: 9566
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 400.64
      meson_screen: 1
      nuclear_damper: 1
      cargo: 24
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 4
      tons: 100462
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 33153.46
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 69
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Estoc: 9
    - name: Estoc
      count: 36
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 256.75
      nuclear_damper: 1
      cargo: 21
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Dirk
      withdraw_below: 0.5969
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.01849
  fleet:
    name: Member 18
    ships:
    - name: Anvil
      count: 11
      tons: 70208
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: 5fib
      fuel: 3729.4
      drop_tanks: 30090
      meson_screen: 1
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 55
      tons: 8982
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 439.28
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      tons: 165717
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 54686.61
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 5
        Estoc: 1
        Flail: 2
    - name: Dirk
      count: 5
      tons: 8982
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 475.1
      nuclear_damper: 1
      cargo: 37
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 86
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      tons: 8982
      configuration: 9
      armor: 6
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 1600.1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 1361
      weapons:
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 21
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
    - name: Flail
      count: 2
      tons: 8982
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 454.1
      meson_screen: 1
      nuclear_damper: 1
      cargo: 3
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 9
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      spread: 0.6751
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.018132
  fleet:
    name: Member 19
    ships:
    - name: Anvil
      count: 2
      tons: 433976
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143219.08
      meson_screen: 1
      frozen_watch: true
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 6
        batteries: 85
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 6
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17109
      configuration: 1
      armor: 10
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1710.9
      nuclear_damper: 1
      cargo: 83
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 21
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
    - name: Cudgel
      count: 146
      tons: 401
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 153.38
      cargo: 2
      weapons:
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.7521
      emergency_agility: never
      spread: 0.6633
      meson_priority: 30
      price_priority: 0.0772
      beams_held_back: 0.2467
- weight: 0.01775
  fleet:
    name: Member 20
    ships:
    - name: Anvil
      count: 87
      tons: 11423
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 586.15
      drop_tanks: 4896
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 111
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Bodkin
      count: 6
      tons: 11423
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 4193.15
      drop_tanks: 4896
      meson_screen: 1
      nuclear_damper: 1
      cargo: 39
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 111
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      return_at: 0.0282
      range: long
      meson_priority: 100
      price_priority: 1.4163
      beams_held_back: 0.7328
      screen_hits: meson-screen-first
- weight: 0.017071
  fleet:
    name: Member 21
    ships:
    - name: Anvil
      count: 2
      tons: 434071
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143244.43
      meson_screen: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 11
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 116
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 6
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17109
      configuration: 1
      armor: 10
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1710.9
      nuclear_damper: 1
      cargo: 83
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 21
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
    - name: Cudgel
      count: 146
      tons: 398
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 151.24
      frozen_watch: true
      cargo: 1
      weapons:
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: missile
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 1.0
      emergency_agility: never
      spread: 0.6633
      meson_priority: 30
      price_priority: 0.0772
      beams_held_back: 0.2467
- weight: 0.016923
  fleet:
    name: Member 22
    ships:
    - name: Anvil
      count: 8
      tons: 74647
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 3732.35
      drop_tanks: 31992
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 31
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 40
      tons: 9553
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 402.12
      meson_screen: 1
      nuclear_damper: 1
      cargo: 26
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 2
      tons: 195291
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 64447.03
      meson_screen: 1
      frozen_watch: true
      cargo: 1
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 139
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 6
        Estoc: 9
    - name: Dirk
      count: 12
      tons: 6785
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 340.25
      nuclear_damper: 1
      frozen_watch: true
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 62
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 18
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 240.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 8
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      range: long
      emergency_agility: always
      spread: 0.6751
      meson_priority: 100
      price_priority: 0.4293
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.016461
  fleet:
    name: Member 23
    ships:
    - name: Anvil
      count: 4
      tons: 188969
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 62359.77
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 155
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 5
        Cudgel: 1
        Dirk: 2
    - name: Bodkin
      count: 20
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 4
      tons: 647
      configuration: 9
      armor: 6
      maneuver: 3
      power_plant: 6
      computer: '6'
      fuel: 38.82
      meson_screen: 1
      nuclear_damper: 1
      cargo: 3
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 5
      - weapon: plasma
        mount: turret
        factor: 3
    - name: Dirk
      count: 8
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1097.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 184
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 9
    - name: Estoc
      count: 38
      tons: 12631
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 5422.47
      meson_screen: 1
      nuclear_damper: 1
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 10
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Estoc
      range: long
      price_priority: 2.0
      screen_hits: meson-screen-first
- weight: 0.01523
  fleet:
    name: Member 24
    ships:
    - name: Anvil
      count: 4
      tons: 188969
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 62359.77
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 155
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 5
        Cudgel: 1
        Dirk: 2
    - name: Bodkin
      count: 20
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 4
      tons: 647
      configuration: 9
      armor: 6
      maneuver: 3
      power_plant: 6
      computer: '6'
      fuel: 38.82
      meson_screen: 1
      nuclear_damper: 1
      cargo: 3
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 5
      - weapon: plasma
        mount: turret
        factor: 3
    - name: Dirk
      count: 8
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1097.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 184
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 9
    - name: Estoc
      count: 38
      tons: 12631
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 5422.47
      meson_screen: 1
      nuclear_damper: 1
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 10
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Estoc
- weight: 0.014983
  fleet:
    name: Member 25
    ships:
    - name: Anvil
      count: 2
      tons: 434071
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143244.43
      meson_screen: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 11
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 116
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 6
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17109
      configuration: 1
      armor: 10
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1710.9
      nuclear_damper: 1
      cargo: 83
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 21
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
    - name: Cudgel
      count: 146
      tons: 398
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 151.24
      frozen_watch: true
      cargo: 1
      weapons:
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: missile
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.9335
      range: short
      emergency_agility: never
      spread: 0.76
      meson_priority: 30
      price_priority: 0.0772
      beams_held_back: 0.2467
      weapon_hits: defence-first
      screen_hits: meson-screen-first
- weight: 0.014958
  fleet:
    name: Member 26
    ships:
    - name: Anvil
      count: 7
      tons: 71164
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 23511.12
      nuclear_damper: 1
      frozen_watch: true
      cargo: 35
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
        batteries: 2
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 35
      tons: 6652
      configuration: 6
      armor: 12
      maneuver: 6
      power_plant: 8
      computer: 6fib
      fuel: 811.16
      meson_screen: 1
      nuclear_damper: 1
      cargo: 363
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 4
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      tons: 279688
      configuration: 4
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 92337.04
      cargo: 2648
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 1395
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 140
      carries:
        Dirk: 6
    - name: Dirk
      count: 6
      tons: 17138
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1727.8
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 30
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Estoc
      count: 3
      tons: 91200
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 30097
      meson_screen: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 32
      - weapon: fusion
        mount: turret
        factor: 4
        batteries: 33
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Flail: 2
    - name: Flail
      count: 6
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1168.55
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 184
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 9
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      - Estoc
      withdraw_below: 0.1074
      emergency_agility: missile-ships
      meson_priority: 10
      price_priority: 0.4293
- weight: 0.014843
  fleet:
    name: Member 27
    ships:
    - name: Anvil
      count: 10
      tons: 74612
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: 5fib
      fuel: 3968.6
      drop_tanks: 31977
      meson_screen: 1
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 50
      tons: 9546
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 422.84
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      tons: 196094
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 64711.02
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 5
        Estoc: 1
        Flail: 2
    - name: Dirk
      count: 5
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      tons: 4775
      configuration: 9
      armor: 6
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 827.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 696
      weapons:
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 11
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
    - name: Flail
      count: 2
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 983.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 3
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 9
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      spread: 0.6751
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.014813
  fleet:
    name: Member 28
    ships:
    - name: Anvil
      count: 8
      tons: 74993
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 3749.65
      drop_tanks: 32140
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 30
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 40
      tons: 9553
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 402.12
      meson_screen: 1
      nuclear_damper: 1
      cargo: 26
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 2
      tons: 195378
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 64481.74
      meson_screen: 1
      frozen_watch: true
      cargo: 4
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 6
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 6
        Estoc: 9
    - name: Dirk
      count: 12
      tons: 6785
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 339.25
      nuclear_damper: 1
      frozen_watch: true
      cargo: 4
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 62
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 18
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 268.75
      nuclear_damper: 1
      cargo: 36
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 7
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.675
      range: long
      emergency_agility: always
      spread: 0.6751
      meson_priority: 100
      price_priority: 1.0827
      least_odds: 0.0748
      beams_held_back: 0.9983
- weight: 0.014089
  fleet:
    name: Member 29
    ships:
    - name: Anvil
      count: 71
      tons: 11271
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.55
      drop_tanks: 4831
      meson_screen: 1
      nuclear_damper: 1
      cargo: 28
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 102
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 13
      tons: 12672
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5396.64
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    - name: Cudgel
      count: 10
      tons: 11271
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 563.55
      drop_tanks: 4831
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 3517
      spares:
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 102
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.1074
      return_at: 0.0282
      emergency_agility: missile-ships
      meson_priority: 10
      price_priority: 0.4293
      weapon_hits: defence-first
- weight: 0.013366
  fleet:
    name: Member 30
    ships:
    - name: Anvil
      count: 75
      tons: 15284
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5668.08
      nuclear_damper: 1
      frozen_watch: true
      troops: 1
      cargo: 924
      spares:
        computer: 1
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Bodkin
      count: 9
      tons: 15284
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5668.08
      nuclear_damper: 1
      frozen_watch: true
      troops: 1
      cargo: 924
      spares:
        computer: 1
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      withdraw_below: 0.4915
      return_at: 0.2522
      meson_priority: 10
      price_priority: 0.8154
      least_odds: 0.0963
      beams_held_back: 0.0203
      screen_hits: meson-screen-first
- weight: 0.013019
  fleet:
    name: Member 31
    ships:
    - name: Anvil
      count: 4
      tons: 188959
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 62357.47
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 154
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 5
        Cudgel: 1
        Dirk: 2
    - name: Bodkin
      count: 20
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 4
      tons: 647
      configuration: 9
      armor: 6
      maneuver: 3
      power_plant: 6
      computer: '6'
      fuel: 38.82
      meson_screen: 1
      nuclear_damper: 1
      cargo: 3
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 5
      - weapon: plasma
        mount: turret
        factor: 3
    - name: Dirk
      count: 8
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1097.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 184
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 9
    - name: Estoc
      count: 38
      tons: 12631
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 5526.47
      meson_screen: 1
      nuclear_damper: 1
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 10
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Estoc
      range: long
      price_priority: 1.0791
- weight: 0.012884
  fleet:
    name: Member 32
    ships:
    - name: Anvil
      count: 10
      tons: 74604
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '5'
      fuel: 3968.2
      drop_tanks: 31974
      meson_screen: 1
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 50
      tons: 9546
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 422.84
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      tons: 197474
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 65168.42
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 5
        Estoc: 1
        Flail: 2
    - name: Dirk
      count: 5
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      tons: 4775
      configuration: 9
      armor: 6
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 827.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 696
      weapons:
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 11
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
    - name: Flail
      count: 2
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1097.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 184
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 9
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      spread: 0.6751
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.012481
  fleet:
    name: Member 33
    ships:
    - name: Anvil
      count: 87
      tons: 11423
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 704.15
      drop_tanks: 4896
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 52
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 6
      tons: 11423
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 4200.15
      drop_tanks: 4896
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 40
      spares:
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 52
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      return_at: 0.0282
      meson_priority: 100
      price_priority: 1.7648
      beams_held_back: 0.7328
      screen_hits: meson-screen-first
- weight: 0.012103
  fleet:
    name: Member 34
    ships:
    - name: Anvil
      count: 2
      tons: 434823
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143504.59
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 17
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: particle
        mount: bay-50
        factor: 4
        batteries: 6
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 65
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17122
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1714.2
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 31
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 48
      tons: 1014
      configuration: 7
      jump: 3
      maneuver: 5
      power_plant: 8
      computer: 6fib
      fuel: 385.32
      meson_screen: 1
      weapons:
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: missile
        mount: turret
        factor: 4
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.1074
      return_at: 1.0
      emergency_agility: always
      meson_priority: 100
      price_priority: 0.4293
      beams_held_back: 0.009
      weapon_hits: defence-first
      screen_hits: meson-screen-first
- weight: 0.011947
  fleet:
    name: Member 35
    ships:
    - name: Anvil
      count: 79
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Bodkin
      count: 2
      tons: 99899
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 32989.67
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 48
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 18
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Cudgel: 9
    - name: Cudgel
      count: 18
      tons: 4747
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 250.35
      nuclear_damper: 1
      cargo: 16
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
    doctrine:
      reserve:
      - Bodkin
      withdraw_below: 0.5969
      return_at: 0.0871
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 2.0
      least_odds: 0.0982
      weapon_hits: defence-first
- weight: 0.011751
  fleet:
    name: Member 36
    ships:
    - name: Anvil
      count: 6
      tons: 89471
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 4474.55
      drop_tanks: 38345
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 37
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 6
    - name: Bodkin
      count: 36
      tons: 9546
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: '6'
      fuel: 402.84
      meson_screen: 1
      nuclear_damper: 1
      cargo: 27
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 7
      tons: 67173
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 22167.09
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 47
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: fusion
        mount: turret
        factor: 8
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 6
    - name: Dirk
      count: 42
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 245.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 8
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 2
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 554.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 76
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.4186
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.011422
  fleet:
    name: Member 37
    ships:
    - name: Anvil
      count: 7
      tons: 70036
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '5'
      fuel: 3722.8
      drop_tanks: 30016
      meson_screen: 1
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 35
      tons: 8963
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 392.52
      meson_screen: 1
      nuclear_damper: 1
      cargo: 44
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
    - name: Cudgel
      count: 3
      tons: 94399
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 31153.67
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 17
      - weapon: beam laser
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 50
      carries:
        Dirk: 9
    - name: Dirk
      count: 27
      tons: 4483
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 236.15
      nuclear_damper: 1
      cargo: 15
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 20
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 23
      tons: 10398
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 535.9
      drop_tanks: 4457
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 91
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 8
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.011421
  fleet:
    name: Member 38
    ships:
    - name: Anvil
      count: 2
      tons: 434071
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143244.43
      meson_screen: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 11
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 116
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 6
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17109
      configuration: 1
      armor: 10
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1710.9
      nuclear_damper: 1
      cargo: 83
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 21
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
    - name: Cudgel
      count: 146
      tons: 398
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 151.24
      frozen_watch: true
      cargo: 1
      weapons:
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: missile
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 1.0
      range: short
      emergency_agility: never
      spread: 0.76
      meson_priority: 30
      price_priority: 0.0772
      beams_held_back: 0.2467
- weight: 0.011069
  fleet:
    name: Member 39
    ships:
    - name: Anvil
      count: 42
      tons: 43402
      configuration: 9
      armor: 6
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14357.66
      nuclear_damper: 1
      frozen_watch: true
      spares:
        nuclear_damper: 1
      weapons:
      - weapon: particle
        mount: spinal
        factor: Q
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 375
      - weapon: fusion
        mount: turret
        factor: 8
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 9
      tons: 16267
      configuration: 1
      armor: 12
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: 6fib
      fuel: 1535.45
      drop_tanks: 6950
      meson_screen: 1
      nuclear_damper: 1
      cargo: 147
      weapons:
      - weapon: meson
        mount: spinal
        factor: D
      - weapon: plasma
        mount: bay-50
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 4
        batteries: 82
    doctrine:
      return_at: 0.1806
      price_priority: 1.2458
- weight: 0.010713
  fleet:
    name: Member 40
    ships:
    - name: Anvil
      count: 50
      tons: 12672
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5396.64
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    - name: Bodkin
      count: 34
      tons: 10129
      configuration: 9
      armor: 17
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 764.15
      drop_tanks: 4290
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 49
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 2
      tons: 106748
      configuration: 4
      jump: 4
      maneuver: 2
      power_plant: 4
      computer: 6fib
      fuel: 33900.62
      drop_tanks: 3421
      nuclear_damper: 1
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 1
        batteries: 71
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 6
    - name: Dirk
      count: 12
      tons: 6760
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 366
      nuclear_damper: 1
      frozen_watch: true
      cargo: 33
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 32
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 1
    doctrine:
      reserve:
      - Cudgel
      withdraw_below: 0.1074
      return_at: 0.0045
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 10
      price_priority: 0.4293
      weapon_hits: defence-first
- weight: 0.0102
  fleet:
    name: Member 41
    ships:
    - name: Anvil
      count: 4
      tons: 149370
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 7473.5
      drop_tanks: 64016
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 8
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      carries:
        Bodkin: 5
        Cudgel: 5
    - name: Bodkin
      count: 20
      tons: 9566
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 403.64
      meson_screen: 1
      nuclear_damper: 1
      cargo: 27
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 20
      tons: 9566
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 400.64
      meson_screen: 1
      nuclear_damper: 1
      cargo: 24
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 4
      tons: 101292
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 33426.36
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 71
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Estoc: 9
    - name: Estoc
      count: 36
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 238.75
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 42
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Dirk
      withdraw_below: 0.5969
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.01012
  fleet:
    name: Member 42
    ships:
    - name: Anvil
      count: 71
      tons: 11271
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.55
      drop_tanks: 4831
      meson_screen: 1
      nuclear_damper: 1
      cargo: 29
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 103
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 13
      tons: 12631
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5373.47
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 10
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 6
    - name: Cudgel
      count: 10
      tons: 11271
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 563.55
      drop_tanks: 4831
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 3518
      spares:
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 103
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.1074
      return_at: 0.0282
      range: long
      emergency_agility: missile-ships
      meson_priority: 10
      weapon_hits: defence-first
- weight: 0.010057
  fleet:
    name: Member 43
    ships:
    - name: Anvil
      count: 90
      tons: 12672
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5396.64
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    - name: Bodkin
      count: 10
      tons: 12672
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5396.64
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      withdraw_below: 1.0
      emergency_agility: missile-ships
      meson_priority: 1
      least_odds: 0.5571
      screen_hits: meson-screen-first
- weight: 0.009753
  fleet:
    name: Member 44
    ships:
    - name: Anvil
      count: 8
      tons: 94769
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 31297.77
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 30
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 31
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 6
    - name: Bodkin
      count: 48
      tons: 6785
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 371.25
      nuclear_damper: 1
      frozen_watch: true
      cargo: 38
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 31
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 38
      tons: 10730
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 567.5
      drop_tanks: 4599
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 45
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.9667
      return_at: 0.1288
      spread: 0.2376
      meson_priority: 100
- weight: 0.008926
  fleet:
    name: Member 45
    ships:
    - name: Anvil
      count: 4
      tons: 189017
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 62375.61
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 155
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 5
        Cudgel: 1
        Dirk: 2
    - name: Bodkin
      count: 20
      tons: 8284
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 438.2
      nuclear_damper: 1
      cargo: 35
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 79
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 4
      tons: 669
      configuration: 9
      armor: 6
      maneuver: 3
      power_plant: 6
      computer: '6'
      fuel: 40.14
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 8
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 1
        batteries: 2
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 2
      - weapon: plasma
        mount: turret
        factor: 3
    - name: Dirk
      count: 8
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1097.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 184
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 9
    - name: Estoc
      count: 38
      tons: 12631
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 5422.47
      meson_screen: 1
      nuclear_damper: 1
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 10
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Estoc
      emergency_agility: always
      meson_priority: 2
      price_priority: 1.0915
      screen_hits: meson-screen-first
- weight: 0.008163
  fleet:
    name: Member 46
    ships:
    - name: Anvil
      count: 8
      tons: 74647
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 3732.35
      drop_tanks: 31992
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 31
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 40
      tons: 9553
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 402.12
      meson_screen: 1
      nuclear_damper: 1
      cargo: 26
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 2
      tons: 195427
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 64491.91
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 134
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 6
        Estoc: 9
    - name: Dirk
      count: 12
      tons: 6785
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 340.25
      nuclear_damper: 1
      frozen_watch: true
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 62
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 18
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 240.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 8
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      range: long
      emergency_agility: always
      spread: 0.6751
      meson_priority: 100
      price_priority: 0.4293
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.006937
  fleet:
    name: Member 47
    ships:
    - name: Anvil
      count: 8
      tons: 99920
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 32975.6
      nuclear_damper: 1
      cargo: 3
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 31
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 40
      tons: 9501
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 395.04
      meson_screen: 1
      nuclear_damper: 1
      cargo: 20
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 5
      tons: 95912
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 31650.96
      meson_screen: 1
      nuclear_damper: 1
      spares:
        nuclear_damper: 9
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: pulse laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 6
    - name: Dirk
      count: 30
      tons: 6785
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 340.25
      nuclear_damper: 1
      frozen_watch: true
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 62
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.9667
      range: long
      spread: 0.5195
      meson_priority: 100
      price_priority: 1.6705
      least_odds: 0.3119
- weight: 0.006539
  fleet:
    name: Member 48
    ships:
    - name: Anvil
      count: 7
      tons: 74604
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '5'
      fuel: 3968.2
      drop_tanks: 31974
      meson_screen: 1
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 35
      tons: 9546
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 399.84
      meson_screen: 1
      nuclear_damper: 1
      cargo: 23
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 3
      tons: 100513
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 33171.29
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 69
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 9
    - name: Dirk
      count: 27
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 253.75
      nuclear_damper: 1
      cargo: 18
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 17
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.5969
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.006338
  fleet:
    name: Member 49
    ships:
    - name: Anvil
      tons: 459733
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 152189.89
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 621
      weapons:
      - weapon: meson
        mount: spinal
        factor: D
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 12
      tons: 17694
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1794.4
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 32
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      tons: 279688
      configuration: 4
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 92512.04
      cargo: 13937
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 1397
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Dirk: 6
    - name: Dirk
      count: 6
      tons: 17391
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1792.1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 30
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Estoc
      count: 7
      tons: 23350
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 7705.5
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 13
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Flail: 7
    - name: Flail
      count: 49
      tons: 1481
      configuration: 6
      armor: 12
      maneuver: 6
      power_plant: 8
      computer: 6fib
      fuel: 118.48
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      - Estoc
      withdraw_below: 0.1074
      emergency_agility: missile-ships
      meson_priority: 10
      price_priority: 0.4293
- weight: 0.005778
  fleet:
    name: Member 50
    ships:
    - name: Anvil
      count: 45
      tons: 12656
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5436.72
      nuclear_damper: 1
      frozen_watch: true
      cargo: 6
      spares:
        computer: 1
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 11
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    - name: Bodkin
      count: 44
      tons: 12707
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5466.59
      nuclear_damper: 1
      frozen_watch: true
      spares:
        computer: 1
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    - name: Cudgel
      count: 11
      tons: 12656
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5436.72
      nuclear_damper: 1
      frozen_watch: true
      cargo: 6
      spares:
        computer: 1
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 11
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 6
    doctrine:
      withdraw_below: 0.9667
      range: long
      emergency_agility: always
      meson_priority: 1
      price_priority: 0.4078
      least_odds: 0.5571
      screen_hits: meson-screen-first
- weight: 0.005661
  fleet:
    name: Member 51
    ships:
    - name: Anvil
      count: 8
      tons: 99432
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 32812.56
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 40
      tons: 9513
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 396.52
      meson_screen: 1
      nuclear_damper: 1
      cargo: 21
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 3
      tons: 89385
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 29497.05
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 61
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 8
    - name: Dirk
      count: 24
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 245.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 8
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 16
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.9667
      return_at: 0.0287
      spread: 0.8884
      meson_priority: 100
      price_priority: 1.9817
      screen_hits: meson-screen-first
- weight: 0.005631
  fleet:
    name: Member 52
    ships:
    - name: Anvil
      count: 4
      tons: 149113
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 7455.65
      drop_tanks: 63906
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 61
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
        Cudgel: 5
    - name: Bodkin
      count: 20
      tons: 9553
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 402.12
      meson_screen: 1
      nuclear_damper: 1
      cargo: 26
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 20
      tons: 9566
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 400.64
      meson_screen: 1
      nuclear_damper: 1
      cargo: 24
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 4
      tons: 100462
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 33153.46
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 69
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Estoc: 9
    - name: Estoc
      count: 36
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 248.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 12
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Dirk
      withdraw_below: 0.5969
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.005233
  fleet:
    name: Member 53
    ships:
    - name: Anvil
      count: 2
      tons: 434068
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143242.44
      meson_screen: 1
      frozen_watch: true
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
        batteries: 10
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 11
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 6
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17109
      configuration: 1
      armor: 10
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1710.9
      nuclear_damper: 1
      cargo: 83
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 21
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
    - name: Cudgel
      count: 146
      tons: 398
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 151.24
      frozen_watch: true
      cargo: 1
      weapons:
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: missile
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 1.0
      emergency_agility: never
      spread: 0.6633
      meson_priority: 30
      price_priority: 0.0772
      beams_held_back: 0.2467
- weight: 0.005049
  fleet:
    name: Member 54
    ships:
    - name: Anvil
      tons: 330536
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 16526.8
      drop_tanks: 141659
      nuclear_damper: 1
      cargo: 71
      weapons:
      - weapon: meson
        mount: spinal
        factor: D
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 37
      - weapon: beam laser
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 75
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 12
      tons: 17167
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1722.7
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: beam laser
        mount: turret
        factor: 5
        batteries: 2
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 30
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 12
      tons: 43267
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 14279.11
      cargo: 1
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Dirk: 5
    - name: Dirk
      count: 60
      tons: 4091
      configuration: 9
      armor: 18
      maneuver: 2
      power_plant: 4
      computer: 6fib
      fuel: 221.64
      meson_screen: 1
      nuclear_damper: 1
      cargo: 76
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Estoc
      tons: 53860
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 17787.8
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 35
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Flail: 6
    - name: Flail
      count: 6
      tons: 3826
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: '6'
      fuel: 200.04
      meson_screen: 1
      nuclear_damper: 1
      cargo: 56
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 9
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 8
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      - Estoc
      withdraw_below: 1.0
      return_at: 0.0287
      spread: 0.257
      meson_priority: 100
      least_odds: 0.0077
      screen_hits: meson-screen-first
- weight: 0.005031
  fleet:
    name: Member 55
    ships:
    - name: Anvil
      count: 87
      tons: 11423
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 704.15
      drop_tanks: 4896
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 52
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 6
      tons: 11423
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 4200.15
      drop_tanks: 4896
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 40
      spares:
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 52
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      return_at: 0.0282
      meson_priority: 100
      price_priority: 1.7648
      beams_held_back: 0.7328
- weight: 0.004755
  fleet:
    name: Member 56
    ships:
    - name: Anvil
      count: 2
      tons: 434071
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143244.43
      meson_screen: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 11
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 116
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 6
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17109
      configuration: 1
      armor: 10
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1710.9
      nuclear_damper: 1
      cargo: 83
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 21
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
    - name: Cudgel
      count: 146
      tons: 398
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 151.24
      frozen_watch: true
      cargo: 1
      weapons:
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: missile
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 1.0
      emergency_agility: never
      spread: 0.76
      meson_priority: 30
      price_priority: 0.0772
      beams_held_back: 0.2467
- weight: 0.004571
  fleet:
    name: Member 57
    ships:
    - name: Anvil
      count: 91
      tons: 10730
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 652.5
      drop_tanks: 4599
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 48
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 7
      tons: 10730
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 3929.5
      drop_tanks: 4599
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 37
      spares:
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 48
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      return_at: 0.0282
      meson_priority: 100
      price_priority: 0.0736
- weight: 0.004139
  fleet:
    name: Member 58
    ships:
    - name: Anvil
      count: 6
      tons: 87175
      configuration: 7
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 4360.75
      drop_tanks: 37361
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 36
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 30
      tons: 11171
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 503.84
      meson_screen: 1
      nuclear_damper: 1
      cargo: 75
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 3
      tons: 100513
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 33171.29
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 69
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 9
    - name: Dirk
      count: 27
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 253.75
      nuclear_damper: 1
      cargo: 18
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 16
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.6168
      return_at: 0.5166
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.4163
      least_odds: 0.0368
      beams_held_back: 0.2758
      weapon_hits: defence-first
- weight: 0.003645
  fleet:
    name: Member 59
    ships:
    - name: Anvil
      count: 2
      tons: 433981
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143281.73
      meson_screen: 1
      frozen_watch: true
      cargo: 14
      weapons:
      - weapon: missile
        mount: turret
        factor: 6
        batteries: 17
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 180
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 6
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17109
      configuration: 1
      armor: 10
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1710.9
      nuclear_damper: 1
      cargo: 83
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 21
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
    - name: Cudgel
      count: 146
      tons: 398
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 152.24
      cargo: 3
      weapons:
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: missile
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 1.0
      emergency_agility: never
      spread: 0.6633
      meson_priority: 30
      price_priority: 0.0772
      beams_held_back: 0.2467
- weight: 0.00359
  fleet:
    name: Member 60
    ships:
    - name: Anvil
      count: 2
      tons: 302102
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 99694.66
      cargo: 73
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 95
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 95
      carries:
        Bodkin: 6
        Cudgel: 6
    - name: Bodkin
      count: 12
      tons: 17137
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1721.7
      nuclear_damper: 1
      frozen_watch: true
      cargo: 45
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 18
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: beam laser
        mount: turret
        factor: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 27
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 12
      tons: 6785
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 383.25
      nuclear_damper: 1
      cargo: 52
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 32
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Dirk
      count: 11
      tons: 38747
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 12824.51
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Estoc: 5
    - name: Estoc
      count: 55
      tons: 3315
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 167.75
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 13
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Flail
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Dirk
      withdraw_below: 0.5969
      return_at: 0.6947
      emergency_agility: always
      spread: 0.1056
      meson_priority: 100
      price_priority: 2.0
      least_odds: 0.0307
- weight: 0.003136
  fleet:
    name: Member 61
    ships:
    - name: Anvil
      count: 8
      tons: 99432
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 32812.56
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 40
      tons: 9513
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 396.52
      meson_screen: 1
      nuclear_damper: 1
      cargo: 21
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 3
      tons: 89385
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 29497.05
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 61
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Dirk: 8
    - name: Dirk
      count: 24
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 245.75
      nuclear_damper: 1
      frozen_watch: true
      cargo: 8
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 22
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
      count: 16
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 563.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 107
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.9667
      return_at: 0.0287
      meson_priority: 100
      price_priority: 1.9817
      screen_hits: meson-screen-first
- weight: 0.002555
  fleet:
    name: Member 62
    ships:
    - name: Anvil
      count: 2
      tons: 434082
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143273.06
      meson_screen: 1
      frozen_watch: true
      cargo: 5
      weapons:
      - weapon: missile
        mount: turret
        factor: 6
        batteries: 16
      - weapon: fusion
        mount: bay-50
        factor: 7
        batteries: 16
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 6
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17109
      configuration: 1
      armor: 10
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1710.9
      nuclear_damper: 1
      cargo: 83
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 21
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 6
    - name: Cudgel
      count: 146
      tons: 349
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 132.62
      cargo: 1
      weapons:
      - weapon: plasma
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.7521
      emergency_agility: never
      spread: 0.6633
      price_priority: 0.0772
      beams_held_back: 0.2467
- weight: 0.002492
  fleet:
    name: Member 63
    ships:
    - name: Anvil
      tons: 466251
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 153891.83
      meson_screen: 1
      frozen_watch: true
      cargo: 38
      weapons:
      - weapon: meson
        mount: spinal
        factor: K
      - weapon: particle
        mount: bay-100
        factor: 8
        batteries: 11
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 12
      tons: 17705
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1789.5
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 33
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      tons: 279688
      configuration: 4
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 92519.04
      cargo: 14391
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 1397
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Dirk: 6
    - name: Dirk
      count: 6
      tons: 17323
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1778.3
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 30
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Estoc
      count: 7
      tons: 23392
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 7719.36
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 13
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Flail: 7
    - name: Flail
      count: 49
      tons: 1484
      configuration: 6
      armor: 12
      maneuver: 6
      power_plant: 8
      computer: 6fib
      fuel: 118.72
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      - Estoc
      withdraw_below: 0.1074
      range: short
      emergency_agility: missile-ships
      meson_priority: 10
      price_priority: 0.4293
- weight: 0.002233
  fleet:
    name: Member 64
    ships:
    - name: Anvil
      count: 2
      tons: 231533
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 76405.89
      cargo: 3
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 1706
      carries:
        Bodkin: 6
    - name: Bodkin
      count: 12
      tons: 17627
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1788.7
      nuclear_damper: 1
      frozen_watch: true
      cargo: 143
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 32
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 7
      tons: 90662
      configuration: 4
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 29918.46
      meson_screen: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: fusion
        mount: turret
        factor: 7
      carries:
        Dirk: 2
    - name: Dirk
      count: 14
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1097.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 184
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 9
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      return_at: 0.1305
- weight: 0.001834
  fleet:
    name: Member 65
    ships:
    - name: Anvil
      count: 2
      tons: 434823
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143507.59
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 21
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
        batteries: 6
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 63
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17122
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1714.2
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 31
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 35
      tons: 1456
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: 6fib
      fuel: 561.28
      meson_screen: 1
      cargo: 21
      weapons:
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: missile
        mount: turret
        factor: 5
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.1074
      return_at: 0.0045
      range: short
      emergency_agility: missile-ships
      meson_priority: 10
      price_priority: 0.4293
      beams_held_back: 0.009
      weapon_hits: defence-first
