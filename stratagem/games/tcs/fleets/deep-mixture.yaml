# The mixture of runs/tcs-1981-deep.yaml, seed 1. training/tcs_mixture.py writes it.
format_version: 1
name: Deep mixture
rules: tcs-1981
mixture:
- weight: 0.073871
  fleet:
    name: Member 1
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
      withdraw_below: 0.5969
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 1.9817
      least_odds: 0.0748
      beams_held_back: 0.8528
- weight: 0.049103
  fleet:
    name: Member 2
    ships:
    - name: Anvil
      count: 7
      tons: 106828
      configuration: 7
      jump: 3
      maneuver: 2
      power_plant: 3
      computer: '6'
      fuel: 35255.24
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 61
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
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
      count: 18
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
      return_at: 0.0282
      meson_priority: 100
      price_priority: 1.9817
      least_odds: 0.1021
      beams_held_back: 0.7328
      screen_hits: meson-screen-first
- weight: 0.044612
  fleet:
    name: Member 3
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
- weight: 0.038049
  fleet:
    name: Member 4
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
      weapon_hits: defence-first
- weight: 0.035623
  fleet:
    name: Member 5
    ships:
    - name: Anvil
      count: 2
      tons: 432188
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 142622.04
      meson_screen: 1
      frozen_watch: true
      cargo: 3
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 11
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 113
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
      tons: 17029
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1702.9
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
        batteries: 31
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
    - name: Cudgel
      count: 145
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
      emergency_agility: always
      meson_priority: 100
- weight: 0.035572
  fleet:
    name: Member 6
    ships:
    - name: Anvil
      count: 8
      tons: 106828
      configuration: 7
      jump: 3
      maneuver: 2
      power_plant: 3
      computer: '6'
      fuel: 35255.24
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 61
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
      count: 21
      tons: 9603
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 480.15
      drop_tanks: 4116
      meson_screen: 1
      nuclear_damper: 1
      cargo: 77
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 46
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
        Estoc: 9
    - name: Estoc
      count: 18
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
    doctrine:
      reserve:
      - Anvil
      - Dirk
      withdraw_below: 0.9667
      return_at: 0.0871
      emergency_agility: always
      meson_priority: 30
      price_priority: 1.9817
      least_odds: 0.0982
      beams_held_back: 0.7328
- weight: 0.0348
  fleet:
    name: Member 7
    ships:
    - name: Anvil
      count: 88
      tons: 11084
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 679.2
      drop_tanks: 4751
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 50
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
      tons: 11084
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 4068.2
      drop_tanks: 4751
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 38
      spares:
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 50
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
- weight: 0.033916
  fleet:
    name: Member 8
    ships:
    - name: Anvil
      count: 11
      tons: 70766
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 23380.78
      nuclear_damper: 1
      cargo: 37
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
        factor: 4
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 55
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
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.5969
      emergency_agility: missile-ships
      price_priority: 0.4293
      beams_held_back: 0.009
- weight: 0.033805
  fleet:
    name: Member 9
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
- weight: 0.033765
  fleet:
    name: Member 10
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
- weight: 0.030662
  fleet:
    name: Member 11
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
      withdraw_below: 0.9667
      return_at: 0.0282
      meson_priority: 100
      price_priority: 0.8154
- weight: 0.023787
  fleet:
    name: Member 12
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
- weight: 0.02291
  fleet:
    name: Member 13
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
- weight: 0.022067
  fleet:
    name: Member 14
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
- weight: 0.022059
  fleet:
    name: Member 15
    ships:
    - name: Anvil
      count: 88
      tons: 11084
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 679.2
      drop_tanks: 4751
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 50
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
      tons: 11084
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 3848.2
      drop_tanks: 4751
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 36
      spares:
        bridge: 1
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 50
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
      weapon_hits: defence-first
      screen_hits: meson-screen-first
- weight: 0.021759
  fleet:
    name: Member 16
    ships:
    - name: Anvil
      count: 10
      tons: 96149
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 31729.17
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
    - name: Bodkin
      count: 50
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
      count: 22
      tons: 12676
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5434.12
      meson_screen: 1
      nuclear_damper: 1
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
      reserve:
      - Anvil
      spread: 0.2305
- weight: 0.021256
  fleet:
    name: Member 17
    ships:
    - name: Anvil
      count: 11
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
      count: 55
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
      tons: 187910
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 62013.3
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: particle
        mount: bay-50
        factor: 4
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
      fuel: 428.2
      nuclear_damper: 1
      cargo: 21
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 69
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Estoc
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
    - name: Flail
      count: 2
      tons: 19551
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 1082.55
      meson_screen: 1
      nuclear_damper: 1
      cargo: 61
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 174
      - weapon: particle
        mount: bay-50
        factor: 4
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
      withdraw_below: 0.9667
      range: long
      meson_priority: 100
      least_odds: 0.3119
- weight: 0.020671
  fleet:
    name: Member 18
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
- weight: 0.02047
  fleet:
    name: Member 19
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
- weight: 0.0203
  fleet:
    name: Member 20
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
      fuel: 671.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 53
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
- weight: 0.018759
  fleet:
    name: Member 21
    ships:
    - name: Anvil
      count: 92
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
        batteries: 43
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Bodkin
      count: 7
      tons: 10730
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 3843.5
      drop_tanks: 4599
      meson_screen: 1
      nuclear_damper: 1
      low_berths: 100
      cargo: 36
      spares:
        computer: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 43
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      withdraw_below: 0.9667
      return_at: 0.0282
      meson_priority: 100
      price_priority: 0.8154
- weight: 0.018664
  fleet:
    name: Member 22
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
- weight: 0.017825
  fleet:
    name: Member 23
    ships:
    - name: Anvil
      count: 6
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
      count: 30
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
      count: 38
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
    - name: Dirk
      count: 2
      tons: 86968
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 28717.44
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 54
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
      tons: 4124
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 213.2
      nuclear_damper: 1
      cargo: 8
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 19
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
      withdraw_below: 0.9667
      range: long
      spread: 0.5195
      meson_priority: 100
      price_priority: 1.9854
      least_odds: 0.3119
      beams_held_back: 1.0
- weight: 0.017464
  fleet:
    name: Member 24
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
      price_priority: 0.4293
      least_odds: 0.3119
- weight: 0.017171
  fleet:
    name: Member 25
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
- weight: 0.016098
  fleet:
    name: Member 26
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
    - name: Estoc
      count: 14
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
      least_odds: 0.3119
- weight: 0.01426
  fleet:
    name: Member 27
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
      tons: 105865
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 34959.45
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 50
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 19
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
      tons: 5032
      configuration: 9
      armor: 17
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 313.6
      nuclear_damper: 1
      cargo: 73
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 24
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
- weight: 0.013943
  fleet:
    name: Member 28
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
- weight: 0.013221
  fleet:
    name: Member 29
    ships:
    - name: Anvil
      count: 11
      tons: 70766
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 23381.78
      nuclear_damper: 1
      cargo: 37
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 15
      - weapon: beam laser
        mount: turret
        factor: 1
        batteries: 16
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: sandcaster
        mount: turret
        factor: 4
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 55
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
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.5969
      emergency_agility: missile-ships
      price_priority: 0.4293
      beams_held_back: 0.009
- weight: 0.012943
  fleet:
    name: Member 30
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
- weight: 0.01285
  fleet:
    name: Member 31
    ships:
    - name: Anvil
      count: 11
      tons: 70766
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 23354.78
      nuclear_damper: 1
      cargo: 3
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
        factor: 4
        batteries: 21
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 55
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
      - weapon: repulsor
        mount: bay-100
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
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
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.5969
      emergency_agility: missile-ships
      price_priority: 0.4293
      beams_held_back: 0.009
- weight: 0.012775
  fleet:
    name: Member 32
    ships:
    - name: Anvil
      count: 2
      tons: 417158
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 137662.14
      meson_screen: 1
      cargo: 99
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 18
      - weapon: sandcaster
        mount: turret
        factor: 6
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 16464
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1648.4
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 42
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 6
        batteries: 23
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 146
      tons: 398
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 152.24
      cargo: 4
      weapons:
      - weapon: fusion
        mount: turret
        factor: 4
      - weapon: missile
        mount: turret
        factor: 1
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 1.0
      meson_priority: 10
- weight: 0.012553
  fleet:
    name: Member 33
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
        factor: 2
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
- weight: 0.012117
  fleet:
    name: Member 34
    ships:
    - name: Anvil
      count: 13
      tons: 94628
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 31240.24
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
        batteries: 3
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
        batteries: 38
      carries:
        Bodkin: 6
    - name: Bodkin
      count: 78
      tons: 6785
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 382.25
      nuclear_damper: 1
      cargo: 50
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 32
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
      withdraw_below: 0.9667
      range: long
      spread: 0.5195
      meson_priority: 100
      price_priority: 0.4078
      least_odds: 0.3119
- weight: 0.011167
  fleet:
    name: Member 35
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
- weight: 0.010959
  fleet:
    name: Member 36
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
- weight: 0.010312
  fleet:
    name: Member 37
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
- weight: 0.009238
  fleet:
    name: Member 38
    ships:
    - name: Anvil
      count: 81
      tons: 14259
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5287.83
      nuclear_damper: 1
      frozen_watch: true
      troops: 1
      cargo: 848
      spares:
        computer: 1
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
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
      tons: 14259
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5287.83
      nuclear_damper: 1
      frozen_watch: true
      troops: 1
      cargo: 848
      spares:
        computer: 1
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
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
      withdraw_below: 1.0
      meson_priority: 10
      price_priority: 0.8154
      least_odds: 0.0963
      screen_hits: meson-screen-first
- weight: 0.008986
  fleet:
    name: Member 39
    ships:
    - name: Anvil
      count: 76
      tons: 11079
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 636.95
      drop_tanks: 4749
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 53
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
      tons: 116695
      configuration: 4
      jump: 4
      maneuver: 2
      power_plant: 4
      computer: 6fib
      fuel: 37081.3
      drop_tanks: 3740
      nuclear_damper: 1
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 1
        batteries: 70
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
        Cudgel: 6
    - name: Cudgel
      count: 12
      tons: 7394
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 405.7
      nuclear_damper: 1
      frozen_watch: true
      cargo: 43
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 35
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 1
    doctrine:
      reserve:
      - Bodkin
      withdraw_below: 0.9667
      return_at: 0.1288
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
      price_priority: 2.0
      least_odds: 0.0982
- weight: 0.00863
  fleet:
    name: Member 40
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
      tons: 105865
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 34959.45
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 50
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 19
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
      tons: 5032
      configuration: 9
      armor: 17
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 313.6
      nuclear_damper: 1
      cargo: 73
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 24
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
      screen_hits: meson-screen-first
- weight: 0.008494
  fleet:
    name: Member 41
    ships:
    - name: Anvil
      count: 2
      tons: 300606
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 99199.98
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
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
      return_at: 0.0871
      emergency_agility: always
      spread: 0.1056
      meson_priority: 100
      price_priority: 2.0
- weight: 0.007896
  fleet:
    name: Member 42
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
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.9667
      return_at: 0.1288
      spread: 0.2376
      meson_priority: 100
- weight: 0.007612
  fleet:
    name: Member 43
    ships:
    - name: Anvil
      count: 6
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
      count: 30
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
      count: 35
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
    - name: Dirk
      count: 2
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
        Estoc: 9
    - name: Estoc
      count: 18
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
    doctrine:
      reserve:
      - Anvil
      - Dirk
      withdraw_below: 0.9667
      range: long
      spread: 0.5195
      meson_priority: 100
      price_priority: 2.0
      least_odds: 0.3119
- weight: 0.006523
  fleet:
    name: Member 44
    ships:
    - name: Anvil
      count: 15
      tons: 70791
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 23365.03
      nuclear_damper: 1
      cargo: 5
      weapons:
      - weapon: particle
        mount: bay-100
        factor: 8
        batteries: 2
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 15
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 4
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 5
    - name: Bodkin
      count: 75
      tons: 6652
      configuration: 6
      armor: 12
      maneuver: 6
      power_plant: 8
      computer: 6fib
      fuel: 811.16
      meson_screen: 1
      nuclear_damper: 1
      cargo: 362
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
        batteries: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.1074
      emergency_agility: missile-ships
      price_priority: 0.4293
      beams_held_back: 0.009
- weight: 0.006469
  fleet:
    name: Member 45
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
- weight: 0.005984
  fleet:
    name: Member 46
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
- weight: 0.00582
  fleet:
    name: Member 47
    ships:
    - name: Anvil
      count: 2
      tons: 428809
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 141506.97
      meson_screen: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 6
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 16939
      configuration: 6
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1705.9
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
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 7
    - name: Cudgel
      count: 146
      tons: 412
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: 6fib
      fuel: 156.56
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
      meson_priority: 10
      price_priority: 2.0
- weight: 0.00495
  fleet:
    name: Member 48
    ships:
    - name: Anvil
      count: 83
      tons: 10522
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 529.1
      drop_tanks: 4510
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 101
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
        Cudgel: 5
        Dirk: 1
        Estoc: 2
    - name: Cudgel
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
    - name: Dirk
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
    - name: Estoc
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
      - Bodkin
      withdraw_below: 0.5969
      emergency_agility: missile-ships
      meson_priority: 30
      price_priority: 2.0
      least_odds: 0.0982
- weight: 0.003686
  fleet:
    name: Member 49
    ships:
    - name: Anvil
      count: 2
      tons: 432452
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 142715.16
      meson_screen: 1
      nuclear_damper: 1
      cargo: 7
      spares:
        nuclear_damper: 1
      weapons:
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
      count: 36
      tons: 1481
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 8
      computer: 6fib
      fuel: 570.78
      meson_screen: 1
      cargo: 21
      weapons:
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: missile
        mount: turret
        factor: 5
      - weapon: sandcaster
        mount: turret
        factor: 4
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.1074
      return_at: 0.8632
      range: short
      emergency_agility: never
      meson_priority: 10
      price_priority: 0.4293
      beams_held_back: 0.009
      weapon_hits: defence-first
      screen_hits: meson-screen-first
- weight: 0.003644
  fleet:
    name: Member 50
    ships:
    - name: Anvil
      count: 6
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
      count: 30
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
      count: 35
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
    - name: Dirk
      count: 2
      tons: 100467
      configuration: 1
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 33155.11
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
        Estoc: 9
    - name: Estoc
      count: 18
      tons: 4775
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 255.75
      nuclear_damper: 1
      cargo: 20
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
      - Anvil
      - Dirk
      withdraw_below: 0.9667
      range: long
      spread: 0.5195
      meson_priority: 100
      price_priority: 2.0
      least_odds: 0.3119
- weight: 0.003632
  fleet:
    name: Member 51
    ships:
    - name: Anvil
      count: 13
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
      - weapon: beam laser
        mount: turret
        factor: 2
        batteries: 44
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 17
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 6
    - name: Bodkin
      count: 78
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
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.9667
      return_at: 0.1288
      range: long
      emergency_agility: always
      spread: 0.2376
      meson_priority: 100
- weight: 0.003597
  fleet:
    name: Member 52
    ships:
    - name: Anvil
      tons: 300606
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 99199.98
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 6
        Cudgel: 6
    - name: Bodkin
      count: 6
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
      count: 6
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
      count: 34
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
    - name: Estoc
      count: 8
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
        Flail: 5
    - name: Flail
      count: 40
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
        batteries: 8
      - weapon: plasma
        mount: turret
        factor: 3
        batteries: 6
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Estoc
      withdraw_below: 0.5969
      return_at: 0.0871
      emergency_agility: always
      spread: 0.1056
      meson_priority: 100
      price_priority: 2.0
- weight: 0.003399
  fleet:
    name: Member 53
    ships:
    - name: Anvil
      count: 90
      tons: 11082
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 572.1
      drop_tanks: 4750
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 103
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Bodkin
      count: 6
      tons: 11082
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 4409.1
      drop_tanks: 4750
      meson_screen: 1
      nuclear_damper: 1
      cargo: 42
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 103
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      return_at: 0.0282
      emergency_agility: always
      meson_priority: 2
      least_odds: 0.0561
      screen_hits: meson-screen-first
- weight: 0.003396
  fleet:
    name: Member 54
    ships:
    - name: Anvil
      count: 2
      tons: 300606
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 99199.98
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
      - weapon: plasma
        mount: turret
        factor: 3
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
      tons: 40814
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 13510.62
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
      tons: 3489
      configuration: 9
      armor: 17
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 201.45
      nuclear_damper: 1
      cargo: 39
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 16
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      - Dirk
      emergency_agility: always
      spread: 0.1056
- weight: 0.003287
  fleet:
    name: Member 55
    ships:
    - name: Anvil
      count: 7
      tons: 80430
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 26541.9
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 5
        batteries: 25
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
        Bodkin: 4
    - name: Bodkin
      count: 28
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
      count: 38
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
    - name: Dirk
      count: 2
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
        Estoc: 9
    - name: Estoc
      count: 18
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
    doctrine:
      reserve:
      - Anvil
      - Dirk
      withdraw_below: 0.9667
      range: long
      spread: 0.5195
      meson_priority: 100
      price_priority: 2.0
      least_odds: 0.3119
      screen_hits: meson-screen-first
- weight: 0.002869
  fleet:
    name: Member 56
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
- weight: 0.002243
  fleet:
    name: Member 57
    ships:
    - name: Anvil
      count: 89
      tons: 12838
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4760.06
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 682
      spares:
        computer: 1
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 10
      tons: 12838
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4760.06
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 682
      spares:
        computer: 1
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 1.0
      emergency_agility: always
      meson_priority: 10
      price_priority: 2.0
      screen_hits: meson-screen-first
- weight: 0.002235
  fleet:
    name: Member 58
    ships:
    - name: Anvil
      count: 2
      tons: 434275
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 143310.75
      frozen_watch: true
      cargo: 26
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 7
      - weapon: plasma
        mount: turret
        factor: 7
        batteries: 6
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 84
      carries:
        Bodkin: 12
    - name: Bodkin
      count: 24
      tons: 17035
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1850.5
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 51
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
        batteries: 22
    - name: Cudgel
      count: 132
      tons: 375
      configuration: 7
      jump: 3
      maneuver: 5
      power_plant: 9
      computer: '6'
      fuel: 146.25
      weapons:
      - weapon: fusion
        mount: turret
        factor: 5
      - weapon: missile
        mount: turret
        factor: 2
    doctrine:
      reserve:
      - Anvil
      meson_priority: 100
- weight: 0.001914
  fleet:
    name: Member 59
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
- weight: 0.001851
  fleet:
    name: Member 60
    ships:
    - name: Anvil
      count: 90
      tons: 19534
      configuration: 9
      armor: 9
      jump: 3
      maneuver: 2
      power_plant: 3
      computer: '6'
      fuel: 6447.22
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 81
      - weapon: beam laser
        mount: turret
        factor: 5
      - weapon: sandcaster
        mount: turret
        factor: 8
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Bodkin
      count: 10
      tons: 19534
      configuration: 4
      armor: 12
      jump: 3
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 7156.9
      nuclear_damper: 1
      frozen_watch: true
      cargo: 188
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 87
      - weapon: beam laser
        mount: turret
        factor: 5
      - weapon: sandcaster
        mount: turret
        factor: 8
      - weapon: repulsor
        mount: bay-100
        factor: 6
- weight: 0.001507
  fleet:
    name: Member 61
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
