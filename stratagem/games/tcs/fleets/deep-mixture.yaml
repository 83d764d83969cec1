# The mixture of runs/tcs-1981-deep.yaml, seed 1. training/tcs_mixture.py writes it.
format_version: 1
name: Deep mixture
rules: tcs-1981
mixture:
- weight: 0.045131
  fleet:
    name: Member 1
    ships:
    - name: Anvil
      tons: 961979
      configuration: 6
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 317454.07
      nuclear_damper: 1
      frozen_watch: true
      weapons:
      - weapon: meson
        mount: spinal
        factor: A
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 351
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: bay-50
        factor: 6
      - weapon: beam laser
        mount: turret
        factor: 1
      carries:
        Bodkin: 98
    - name: Bodkin
      count: 98
      tons: 4120
      configuration: 1
      armor: 12
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 802.6
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: fusion
        mount: turret
        factor: 4
        batteries: 20
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 9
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
      withdraw_below: 0.1928
      return_at: 0.0011
      range: short
      emergency_agility: always
      meson_priority: 10
- weight: 0.041545
  fleet:
    name: Member 2
    ships:
    - name: Anvil
      tons: 948223
      configuration: 6
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 312913.59
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 771
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 98
    - name: Bodkin
      count: 98
      tons: 4120
      configuration: 1
      armor: 12
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 714.6
      meson_screen: 1
      nuclear_damper: 1
      cargo: 162
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 19
      - weapon: fusion
        mount: turret
        factor: 4
        batteries: 20
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.2154
      return_at: 0.0011
      range: short
      emergency_agility: missile-ships
      price_priority: 0.8109
- weight: 0.039152
  fleet:
    name: Member 3
    ships:
    - name: Anvil
      count: 77
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 656.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      cargo: 56
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 55
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Bodkin
      count: 7
      tons: 12635
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 2041.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      cargo: 3093
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 55
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      range: long
      price_priority: 0.1208
- weight: 0.035952
  fleet:
    name: Member 4
    ships:
    - name: Anvil
      count: 4
      tons: 175955
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 58068.15
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
      carries:
        Bodkin: 2
        Cudgel: 6
    - name: Bodkin
      count: 8
      tons: 11126
      configuration: 9
      armor: 18
      maneuver: 1
      power_plant: 1
      computer: '6'
      fuel: 987.26
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 1923
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 71
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 34
    - name: Cudgel
      count: 24
      tons: 9064
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 385.56
      meson_screen: 1
      nuclear_damper: 1
      cargo: 16
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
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
      count: 39
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 643.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      cargo: 27
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 123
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
      withdraw_below: 0.0003
      emergency_agility: always
      meson_priority: 100
- weight: 0.034614
  fleet:
    name: Member 5
    ships:
    - name: Anvil
      count: 83
      tons: 11100
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 558
      drop_tanks: 4758
      meson_screen: 1
      nuclear_damper: 1
      cargo: 7
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      count: 17
      tons: 8606
      configuration: 4
      armor: 12
      jump: 3
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 3099.1
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 16
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
      - weapon: beam laser
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.0365
      range: long
      emergency_agility: missile-ships
      price_priority: 0.452
      least_odds: 0.1493
- weight: 0.033129
  fleet:
    name: Member 6
    ships:
    - name: Anvil
      count: 3
      tons: 247719
      configuration: 5
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 81816.27
      meson_screen: 1
      cargo: 12
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      carries:
        Bodkin: 8
    - name: Bodkin
      count: 24
      tons: 13441
      configuration: 1
      armor: 12
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 2233.87
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 517
      spares:
        meson_screen: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 11
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 8
      tons: 47489
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 15671.37
      weapons:
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Dirk: 2
    - name: Dirk
      count: 16
      tons: 10209
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 553.45
      nuclear_damper: 1
      cargo: 42
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 60
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 40
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.0237
      spread: 0.9946
      meson_priority: 10
- weight: 0.031178
  fleet:
    name: Member 7
    ships:
    - name: Anvil
      count: 19
      tons: 43248
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14271.84
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 3
      - weapon: beam laser
        mount: turret
        factor: 8
        batteries: 3
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 38
      tons: 9169
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 458.45
      meson_screen: 1
      nuclear_damper: 1
      cargo: 56
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 44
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
      count: 29
      tons: 12785
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 653.25
      drop_tanks: 5480
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 34
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 53
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      emergency_agility: always
      spread: 0.1846
      meson_priority: 100
      screen_hits: meson-screen-first
- weight: 0.030805
  fleet:
    name: Member 8
    ships:
    - name: Anvil
      count: 43
      tons: 11100
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 558
      drop_tanks: 4758
      meson_screen: 1
      nuclear_damper: 1
      cargo: 7
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      count: 43
      tons: 11100
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 558
      drop_tanks: 4758
      meson_screen: 1
      nuclear_damper: 1
      cargo: 7
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      count: 9
      tons: 11100
      configuration: 4
      armor: 12
      jump: 5
      maneuver: 3
      power_plant: 5
      computer: '6'
      fuel: 1652
      drop_tanks: 4758
      meson_screen: 1
      nuclear_damper: 1
      cargo: 2407
      spares:
        nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      withdraw_below: 0.0365
      range: long
      emergency_agility: missile-ships
      price_priority: 0.452
      least_odds: 0.1493
- weight: 0.029685
  fleet:
    name: Member 9
    ships:
    - name: Anvil
      count: 28
      tons: 44281
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14612.73
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 56
      tons: 9548
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 477.4
      meson_screen: 1
      nuclear_damper: 1
      cargo: 66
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
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.1928
      emergency_agility: always
      spread: 0.1846
      meson_priority: 100
      screen_hits: meson-screen-first
- weight: 0.028526
  fleet:
    name: Member 10
    ships:
    - name: Anvil
      count: 85
      tons: 13434
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5610.58
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 10
      tons: 13434
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5610.58
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 1.0
      return_at: 0.6333
      spread: 0.7243
      meson_priority: 10
      least_odds: 0.0196
      beams_held_back: 1.0
      weapon_hits: defence-first
- weight: 0.028313
  fleet:
    name: Member 11
    ships:
    - name: Anvil
      count: 85
      tons: 13434
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5610.58
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 10
      tons: 13434
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5610.58
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 1.0
      spread: 0.7243
      beams_held_back: 1.0
- weight: 0.0255
  fleet:
    name: Member 12
    ships:
    - name: Anvil
      count: 49
      tons: 10254
      configuration: 8
      armor: 14
      jump: 5
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 964.5
      drop_tanks: 3792
      nuclear_damper: 1
      cargo: 93
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 4
        batteries: 6
    - name: Bodkin
      count: 41
      tons: 11592
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: 6fib
      fuel: 583.6
      drop_tanks: 4968
      meson_screen: 1
      nuclear_damper: 1
      cargo: 9
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 113
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 10
      tons: 10254
      configuration: 4
      armor: 11
      jump: 5
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 1467.5
      drop_tanks: 3792
      nuclear_damper: 1
      cargo: 1641
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 4
        batteries: 6
    doctrine:
      range: long
      emergency_agility: never
      price_priority: 2.0
      beams_held_back: 1.0
- weight: 0.025206
  fleet:
    name: Member 13
    ships:
    - name: Anvil
      tons: 437747
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 144457.51
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: missile
        mount: bay-100
        factor: 9
      carries:
        Bodkin: 1
        Cudgel: 11
    - name: Bodkin
      tons: 2441
      configuration: 2
      armor: 12
      maneuver: 6
      power_plant: 9
      computer: '5'
      fuel: 219.69
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      troops: 100
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: fusion
        mount: turret
        factor: 8
    - name: Cudgel
      count: 11
      tons: 16960
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1698
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 4
        batteries: 114
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 27
      tons: 13434
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5610.58
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Estoc
      count: 40
      tons: 5819
      configuration: 9
      armor: 17
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 290.95
      drop_tanks: 2494
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 19
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Bodkin
      withdraw_below: 1.0
      return_at: 0.7532
      emergency_agility: never
      spread: 0.1846
      price_priority: 0.1208
      least_odds: 1.0
      beams_held_back: 0.4094
      screen_hits: meson-screen-first
- weight: 0.024753
  fleet:
    name: Member 14
    ships:
    - name: Anvil
      count: 3
      tons: 247830
      configuration: 5
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 81804.9
      meson_screen: 1
      cargo: 3
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
        batteries: 4
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      carries:
        Bodkin: 8
    - name: Bodkin
      count: 24
      tons: 13441
      configuration: 1
      armor: 12
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 2233.87
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 517
      spares:
        meson_screen: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 11
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 8
      tons: 48240
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 15919.2
      frozen_watch: true
      cargo: 19
      weapons:
      - weapon: fusion
        mount: turret
        factor: 7
        batteries: 6
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Dirk: 2
    - name: Dirk
      count: 16
      tons: 10209
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 510.45
      nuclear_damper: 1
      cargo: 85
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 60
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 40
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      withdraw_below: 0.0237
      spread: 0.9946
      meson_priority: 10
      least_odds: 0.0445
- weight: 0.024514
  fleet:
    name: Member 15
    ships:
    - name: Anvil
      count: 10
      tons: 121537
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 40141.21
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
        batteries: 2
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 3
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
      carries:
        Bodkin: 2
        Cudgel: 6
    - name: Bodkin
      count: 20
      tons: 7620
      configuration: 9
      armor: 18
      maneuver: 1
      power_plant: 6
      computer: 6fib
      fuel: 457.2
      nuclear_damper: 1
      cargo: 425
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 73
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
      count: 60
      tons: 6208
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 253.32
      meson_screen: 1
      nuclear_damper: 1
      cargo: 3
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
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
      return_at: 0.0163
      meson_priority: 30
      price_priority: 0.2213
      least_odds: 0.5337
- weight: 0.023835
  fleet:
    name: Member 16
    ships:
    - name: Anvil
      count: 23
      tons: 44399
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14652.67
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 3
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 46
      tons: 9548
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 477.4
      meson_screen: 1
      nuclear_damper: 1
      cargo: 66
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
    - name: Cudgel
      count: 16
      tons: 12583
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 642.15
      drop_tanks: 5393
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 34
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 52
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.7311
      return_at: 0.288
      emergency_agility: always
      meson_priority: 100
      price_priority: 0.2303
      least_odds: 0.3828
- weight: 0.023583
  fleet:
    name: Member 17
    ships:
    - name: Anvil
      count: 23
      tons: 44399
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14652.67
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 3
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 46
      tons: 9548
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 477.4
      meson_screen: 1
      nuclear_damper: 1
      cargo: 66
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
    - name: Cudgel
      count: 16
      tons: 12583
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 642.15
      drop_tanks: 5393
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 34
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 52
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.7311
      return_at: 0.288
      emergency_agility: always
      meson_priority: 30
      price_priority: 0.2303
      least_odds: 0.3828
- weight: 0.023297
  fleet:
    name: Member 18
    ships:
    - name: Anvil
      count: 44
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 631.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      cargo: 40
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 123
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
      count: 14
      tons: 43017
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14197.61
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 4
      weapons:
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 5
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 21
      carries:
        Cudgel: 2
    - name: Cudgel
      count: 28
      tons: 9169
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 458.45
      meson_screen: 1
      nuclear_damper: 1
      cargo: 56
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 44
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
      - Bodkin
      withdraw_below: 0.0003
      emergency_agility: always
      spread: 0.1846
      meson_priority: 100
- weight: 0.023018
  fleet:
    name: Member 19
    ships:
    - name: Anvil
      count: 44
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 631.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      cargo: 40
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 123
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
      count: 14
      tons: 42997
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 14189.01
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 9
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 20
      carries:
        Cudgel: 2
    - name: Cudgel
      count: 28
      tons: 9169
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 458.45
      meson_screen: 1
      nuclear_damper: 1
      cargo: 56
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 44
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
      - Bodkin
      withdraw_below: 0.0003
      emergency_agility: always
      spread: 0.4336
      least_odds: 0.1379
      screen_hits: meson-screen-first
- weight: 0.023006
  fleet:
    name: Member 20
    ships:
    - name: Anvil
      count: 23
      tons: 42444
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14008.52
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 46
      tons: 9169
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 458.45
      meson_screen: 1
      nuclear_damper: 1
      cargo: 56
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 44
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
      count: 19
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 644.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 30
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 53
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      range: long
      emergency_agility: always
      spread: 0.1846
      meson_priority: 100
      price_priority: 0.1208
- weight: 0.022693
  fleet:
    name: Member 21
    ships:
    - name: Anvil
      count: 42
      tons: 14276
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 713.8
      drop_tanks: 6119
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 139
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
      count: 38
      tons: 10501
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4361.37
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 87
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Cudgel
      count: 14
      tons: 10501
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4361.37
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 87
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.0365
      emergency_agility: missile-ships
      least_odds: 0.1417
- weight: 0.021255
  fleet:
    name: Member 22
    ships:
    - name: Anvil
      count: 55
      tons: 12374
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 629.7
      drop_tanks: 5304
      meson_screen: 1
      nuclear_damper: 1
      cargo: 24
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 120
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
      count: 43
      tons: 10501
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4361.37
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 87
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.0365
      emergency_agility: missile-ships
      least_odds: 0.1417
- weight: 0.021135
  fleet:
    name: Member 23
    ships:
    - name: Anvil
      count: 44
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 631.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      cargo: 40
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 123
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
      count: 14
      tons: 42773
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14115.09
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 18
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
        Cudgel: 2
    - name: Cudgel
      count: 28
      tons: 9169
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 458.45
      meson_screen: 1
      nuclear_damper: 1
      cargo: 56
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 44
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
      - Bodkin
      withdraw_below: 0.0003
      emergency_agility: always
      spread: 0.1846
      meson_priority: 100
- weight: 0.02099
  fleet:
    name: Member 24
    ships:
    - name: Anvil
      count: 7
      tons: 176175
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 58138.75
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
      carries:
        Bodkin: 2
        Cudgel: 6
    - name: Bodkin
      count: 14
      tons: 11126
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 556.3
      meson_screen: 1
      nuclear_damper: 1
      cargo: 5
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      count: 42
      tons: 9064
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 385.56
      meson_screen: 1
      nuclear_damper: 1
      cargo: 16
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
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
      return_at: 0.0163
      emergency_agility: always
      meson_priority: 30
      price_priority: 0.2213
      least_odds: 0.5337
- weight: 0.020235
  fleet:
    name: Member 25
    ships:
    - name: Anvil
      count: 12
      tons: 43888
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14486.04
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 2
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 24
      tons: 9366
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 468.3
      meson_screen: 1
      nuclear_damper: 1
      cargo: 61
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
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 35
      tons: 12785
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 653.25
      drop_tanks: 5480
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 34
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 53
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 15
      tons: 13434
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5610.58
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      reserve:
      - Anvil
      return_at: 0.0011
      emergency_agility: always
      spread: 0.4036
      meson_priority: 100
- weight: 0.01928
  fleet:
    name: Member 26
    ships:
    - name: Anvil
      tons: 973972
      configuration: 6
      jump: 3
      maneuver: 2
      power_plant: 3
      computer: 6fib
      fuel: 321615.76
      nuclear_damper: 1
      cargo: 4
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 37
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 98
    - name: Bodkin
      count: 98
      tons: 3967
      configuration: 1
      armor: 12
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 685.36
      meson_screen: 1
      nuclear_damper: 1
      cargo: 147
      weapons:
      - weapon: fusion
        mount: turret
        factor: 4
        batteries: 27
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 10
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.1928
      return_at: 0.0011
      range: short
      emergency_agility: always
- weight: 0.018919
  fleet:
    name: Member 27
    ships:
    - name: Anvil
      tons: 447952
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 147829.16
      cargo: 1
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: missile
        mount: bay-100
        factor: 9
      carries:
        Bodkin: 1
        Cudgel: 11
    - name: Bodkin
      tons: 2441
      configuration: 2
      armor: 12
      maneuver: 6
      power_plant: 9
      computer: '5'
      fuel: 219.69
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      troops: 100
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: fusion
        mount: turret
        factor: 8
    - name: Cudgel
      count: 11
      tons: 17344
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1751.4
      nuclear_damper: 1
      cargo: 6
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 4
        batteries: 126
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 26
      tons: 13434
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5610.58
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Estoc
      count: 39
      tons: 5819
      configuration: 9
      armor: 17
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 290.95
      drop_tanks: 2494
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 19
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Bodkin
      withdraw_below: 0.5266
      return_at: 0.7532
      range: short
      emergency_agility: never
      spread: 0.1846
      price_priority: 0.1208
      least_odds: 1.0
      beams_held_back: 0.4094
      screen_hits: meson-screen-first
- weight: 0.018403
  fleet:
    name: Member 28
    ships:
    - name: Anvil
      count: 12
      tons: 51938
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 17140.54
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 24
      tons: 11126
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 556.3
      meson_screen: 1
      nuclear_damper: 1
      cargo: 5
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      count: 58
      tons: 9064
      configuration: 8
      armor: 15
      jump: 5
      maneuver: 5
      power_plant: 5
      computer: '6'
      fuel: 468.3
      drop_tanks: 3883
      nuclear_damper: 1
      cargo: 10
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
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
      return_at: 0.0163
      emergency_agility: always
      meson_priority: 100
      price_priority: 0.2213
      least_odds: 0.5337
- weight: 0.016767
  fleet:
    name: Member 29
    ships:
    - name: Anvil
      count: 55
      tons: 12374
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: 6fib
      fuel: 626.7
      drop_tanks: 5304
      meson_screen: 1
      nuclear_damper: 1
      cargo: 19
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 120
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
      count: 43
      tons: 10501
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4361.37
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 87
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.0365
      emergency_agility: missile-ships
      least_odds: 0.1417
- weight: 0.016243
  fleet:
    name: Member 30
    ships:
    - name: Anvil
      count: 12
      tons: 51938
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 17140.54
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 24
      tons: 11126
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 556.3
      meson_screen: 1
      nuclear_damper: 1
      cargo: 5
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      count: 58
      tons: 9064
      configuration: 8
      armor: 15
      jump: 5
      maneuver: 5
      power_plant: 5
      computer: '6'
      fuel: 468.2
      drop_tanks: 3885
      nuclear_damper: 1
      cargo: 11
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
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
      return_at: 0.0163
      emergency_agility: always
      meson_priority: 100
      price_priority: 0.2213
      least_odds: 0.5337
- weight: 0.014218
  fleet:
    name: Member 31
    ships:
    - name: Anvil
      tons: 584070
      configuration: 4
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 192743.1
      troops: 7
      cargo: 135
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 7
        Cudgel: 7
    - name: Bodkin
      count: 7
      tons: 17789
      configuration: 2
      armor: 12
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1784.9
      nuclear_damper: 1
      cargo: 2
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
        batteries: 2
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 8
        batteries: 11
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 7
      tons: 18761
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 2060.1
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 20
      spares:
        meson_screen: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 8
        batteries: 20
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 84
      tons: 4500
      configuration: 2
      armor: 1
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 1689
      meson_screen: 1
      frozen_watch: true
      cargo: 4
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.5868
      emergency_agility: missile-ships
      spread: 0.4606
      meson_priority: 10
      least_odds: 1.0
      beams_held_back: 0.6341
      weapon_hits: defence-first
      screen_hits: meson-screen-first
- weight: 0.01392
  fleet:
    name: Member 32
    ships:
    - name: Anvil
      count: 86
      tons: 13434
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5693.58
      nuclear_damper: 1
      frozen_watch: true
      cargo: 133
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Bodkin
      count: 10
      tons: 13434
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5693.58
      nuclear_damper: 1
      frozen_watch: true
      cargo: 133
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 1.0
      return_at: 0.111
      emergency_agility: missile-ships
      beams_held_back: 1.0
- weight: 0.013312
  fleet:
    name: Member 33
    ships:
    - name: Anvil
      count: 7
      tons: 177179
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 58472.07
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
      carries:
        Bodkin: 2
        Cudgel: 6
    - name: Bodkin
      count: 14
      tons: 11126
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 556.3
      meson_screen: 1
      nuclear_damper: 1
      cargo: 5
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      count: 42
      tons: 9064
      configuration: 9
      armor: 17
      maneuver: 3
      power_plant: 5
      computer: 6fib
      fuel: 500.2
      meson_screen: 1
      nuclear_damper: 1
      cargo: 33
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 4
      - weapon: fusion
        mount: turret
        factor: 4
        batteries: 48
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      return_at: 0.0163
      meson_priority: 30
      price_priority: 0.2213
      least_odds: 0.5337
- weight: 0.013179
  fleet:
    name: Member 34
    ships:
    - name: Anvil
      count: 42
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 631.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      cargo: 40
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 123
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
      count: 11
      tons: 43393
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14326.69
      cargo: 1
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
        batteries: 7
      - weapon: missile
        mount: turret
        factor: 4
        batteries: 20
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Cudgel: 2
    - name: Cudgel
      count: 22
      tons: 9199
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 459.95
      meson_screen: 1
      nuclear_damper: 1
      cargo: 64
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 44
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
      count: 10
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 643.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      cargo: 27
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 123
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
      - Bodkin
      withdraw_below: 0.0003
      emergency_agility: always
      spread: 0.1846
      meson_priority: 100
- weight: 0.012666
  fleet:
    name: Member 35
    ships:
    - name: Anvil
      tons: 584276
      configuration: 4
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 192811.08
      troops: 7
      cargo: 133
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: repulsor
        mount: bay-100
        factor: 6
      carries:
        Bodkin: 7
        Cudgel: 7
    - name: Bodkin
      count: 7
      tons: 17787
      configuration: 2
      armor: 12
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1780.7
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
        batteries: 2
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 8
        batteries: 11
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 7
      tons: 18761
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 2060.1
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 20
      spares:
        meson_screen: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 8
        batteries: 20
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 84
      tons: 4500
      configuration: 2
      armor: 1
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 1689
      meson_screen: 1
      frozen_watch: true
      cargo: 4
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.5868
      emergency_agility: missile-ships
      spread: 0.4606
      meson_priority: 10
      least_odds: 1.0
      beams_held_back: 0.6341
      weapon_hits: defence-first
      screen_hits: meson-screen-first
- weight: 0.01188
  fleet:
    name: Member 36
    ships:
    - name: Anvil
      count: 28
      tons: 44399
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14652.67
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 3
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 56
      tons: 9548
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 477.4
      meson_screen: 1
      nuclear_damper: 1
      cargo: 66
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
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.1928
      emergency_agility: always
      spread: 0.1846
      meson_priority: 100
      weapon_hits: defence-first
- weight: 0.011447
  fleet:
    name: Member 37
    ships:
    - name: Anvil
      count: 3
      tons: 320629
      configuration: 5
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 105807.57
      cargo: 2
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 167
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 7
    - name: Bodkin
      count: 21
      tons: 19835
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 2197.5
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 24
      spares:
        meson_screen: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 5
        batteries: 75
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.0541
      return_at: 0.8584
      meson_priority: 10
      beams_held_back: 0.041
      weapon_hits: defence-first
- weight: 0.010986
  fleet:
    name: Member 38
    ships:
    - name: Anvil
      tons: 573766
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 189342.78
      meson_screen: 1
      cargo: 47
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 14
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 7
        Cudgel: 7
    - name: Bodkin
      count: 7
      tons: 16809
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1785.9
      nuclear_damper: 1
      frozen_watch: true
      cargo: 11
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 8
        batteries: 17
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 7
      tons: 18761
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 2060.1
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 20
      spares:
        meson_screen: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 8
        batteries: 20
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 84
      tons: 4500
      configuration: 2
      armor: 1
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 1689
      meson_screen: 1
      frozen_watch: true
      cargo: 4
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.5868
      spread: 0.4362
      meson_priority: 10
      price_priority: 0.0643
      least_odds: 0.1096
      screen_hits: meson-screen-first
- weight: 0.010646
  fleet:
    name: Member 39
    ships:
    - name: Anvil
      count: 23
      tons: 44310
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14635.3
      weapons:
      - weapon: missile
        mount: turret
        factor: 6
        batteries: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 46
      tons: 9548
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 477.4
      meson_screen: 1
      nuclear_damper: 1
      cargo: 73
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
    - name: Cudgel
      count: 16
      tons: 12583
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 642.15
      drop_tanks: 5393
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 34
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 52
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      emergency_agility: never
      spread: 0.1846
      meson_priority: 100
      weapon_hits: defence-first
- weight: 0.009934
  fleet:
    name: Member 40
    ships:
    - name: Anvil
      count: 55
      tons: 12374
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 666.7
      drop_tanks: 5304
      meson_screen: 1
      nuclear_damper: 1
      cargo: 106
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 60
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
      count: 44
      tons: 10501
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4361.37
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 87
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.0365
      emergency_agility: missile-ships
      least_odds: 0.1417
- weight: 0.00909
  fleet:
    name: Member 41
    ships:
    - name: Anvil
      tons: 437446
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 144358.18
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: missile
        mount: bay-100
        factor: 9
      carries:
        Bodkin: 1
        Cudgel: 11
    - name: Bodkin
      tons: 2297
      configuration: 2
      armor: 12
      maneuver: 6
      power_plant: 9
      computer: '5'
      fuel: 210.73
      meson_screen: 1
      frozen_watch: true
      troops: 100
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
        batteries: 10
      - weapon: fusion
        mount: turret
        factor: 8
    - name: Cudgel
      count: 11
      tons: 16960
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1698
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 4
        batteries: 114
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 64
      tons: 5819
      configuration: 9
      armor: 17
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 290.95
      drop_tanks: 2494
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 19
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Estoc
      count: 6
      tons: 41439
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 22230.870000000003
      frozen_watch: true
      cargo: 197
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
        batteries: 33
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Flail: 2
    - name: Flail
      count: 12
      tons: 4234
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 169.36
      meson_screen: 1
      nuclear_damper: 1
      cargo: 218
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
      - Bodkin
      - Estoc
      withdraw_below: 0.1928
      emergency_agility: never
      spread: 0.1846
      meson_priority: 100
      price_priority: 0.1208
      screen_hits: meson-screen-first
- weight: 0.008506
  fleet:
    name: Member 42
    ships:
    - name: Anvil
      count: 42
      tons: 14276
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 752.8
      drop_tanks: 6119
      meson_screen: 1
      nuclear_damper: 1
      cargo: 30
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 139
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
      count: 38
      tons: 10501
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4361.37
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 87
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Cudgel
      count: 14
      tons: 10501
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4361.37
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 87
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.0365
      emergency_agility: missile-ships
      least_odds: 0.1417
- weight: 0.008216
  fleet:
    name: Member 43
    ships:
    - name: Anvil
      count: 2
      tons: 403007
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 133009.31
      nuclear_damper: 1
      cargo: 4
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
        batteries: 13
      - weapon: plasma
        mount: turret
        factor: 5
        batteries: 27
      - weapon: missile
        mount: bay-100
        factor: 9
      carries:
        Bodkin: 1
        Cudgel: 11
    - name: Bodkin
      count: 2
      tons: 2441
      configuration: 2
      armor: 12
      maneuver: 6
      power_plant: 9
      computer: '5'
      fuel: 219.69
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      troops: 100
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: fusion
        mount: turret
        factor: 8
    - name: Cudgel
      count: 22
      tons: 17028
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1705.8
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 4
        batteries: 116
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 5
      tons: 13434
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5610.58
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Estoc
      count: 11
      tons: 5819
      configuration: 9
      armor: 17
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 290.95
      drop_tanks: 2494
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 19
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      - Bodkin
      withdraw_below: 0.1348
      return_at: 1.0
      emergency_agility: never
      spread: 0.1846
      price_priority: 0.1208
      beams_held_back: 1.0
      screen_hits: meson-screen-first
- weight: 0.008036
  fleet:
    name: Member 44
    ships:
    - name: Anvil
      count: 92
      tons: 11153
      configuration: 9
      armor: 17
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: 6fib
      fuel: 649.65
      drop_tanks: 4780
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 39
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 84
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 8
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 4
    - name: Bodkin
      count: 7
      tons: 11153
      configuration: 4
      armor: 11
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: 6fib
      fuel: 3374.65
      drop_tanks: 4780
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 1218
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 84
      - weapon: particle
        mount: bay-100
        factor: 8
      - weapon: plasma
        mount: turret
        factor: 4
      - weapon: beam laser
        mount: turret
        factor: 8
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 4
    doctrine:
      return_at: 0.0732
      range: long
      meson_priority: 1
      least_odds: 0.0875
      weapon_hits: defence-first
      screen_hits: meson-screen-first
- weight: 0.007692
  fleet:
    name: Member 45
    ships:
    - name: Anvil
      tons: 959739
      configuration: 6
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 316713.87
      nuclear_damper: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: K
      - weapon: missile
        mount: turret
        factor: 3
      - weapon: beam laser
        mount: turret
        factor: 7
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 98
    - name: Bodkin
      count: 98
      tons: 4118
      configuration: 1
      armor: 12
      maneuver: 6
      power_plant: 8
      computer: '6'
      fuel: 697.44
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 155
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 19
      - weapon: fusion
        mount: turret
        factor: 4
        batteries: 20
      - weapon: beam laser
        mount: turret
        factor: 1
      - weapon: sandcaster
        mount: turret
        factor: 3
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.0003
      return_at: 0.0054
      range: short
      emergency_agility: missile-ships
- weight: 0.007637
  fleet:
    name: Member 46
    ships:
    - name: Anvil
      count: 23
      tons: 42444
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14007.52
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 46
      tons: 9169
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 458.45
      meson_screen: 1
      nuclear_damper: 1
      cargo: 56
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 44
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
      count: 19
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 644.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 30
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 53
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.0003
      range: long
      emergency_agility: always
      spread: 0.1846
      meson_priority: 100
      price_priority: 0.1208
- weight: 0.00583
  fleet:
    name: Member 47
    ships:
    - name: Anvil
      count: 18
      tons: 46729
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 15421.57
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 36
      tons: 10006
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 500.3
      meson_screen: 1
      nuclear_damper: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 90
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
      count: 33
      tons: 10430
      configuration: 8
      armor: 15
      jump: 5
      maneuver: 4
      power_plant: 5
      computer: '6'
      fuel: 953.9
      drop_tanks: 3858
      nuclear_damper: 1
      cargo: 12
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
      - weapon: plasma
        mount: turret
        factor: 7
      - weapon: beam laser
        mount: turret
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 4
        batteries: 9
    doctrine:
      reserve:
      - Anvil
      - Cudgel
      emergency_agility: never
      meson_priority: 100
      price_priority: 2.0
      least_odds: 1.0
      screen_hits: meson-screen-first
- weight: 0.005802
  fleet:
    name: Member 48
    ships:
    - name: Anvil
      count: 7
      tons: 114051
      configuration: 7
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 37639.83
      nuclear_damper: 1
      weapons:
      - weapon: particle
        mount: bay-50
        factor: 4
        batteries: 4
      - weapon: plasma
        mount: turret
        factor: 5
        batteries: 10
      - weapon: missile
        mount: bay-100
        factor: 9
      carries:
        Bodkin: 1
        Cudgel: 3
    - name: Bodkin
      count: 7
      tons: 2441
      configuration: 2
      armor: 12
      maneuver: 6
      power_plant: 9
      computer: '5'
      fuel: 219.69
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      troops: 100
      weapons:
      - weapon: missile
        mount: turret
        factor: 1
      - weapon: fusion
        mount: turret
        factor: 8
    - name: Cudgel
      count: 21
      tons: 17028
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1705.8
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 4
        batteries: 116
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Dirk
      count: 18
      tons: 5819
      configuration: 9
      armor: 17
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 290.95
      drop_tanks: 2494
      meson_screen: 1
      nuclear_damper: 1
      cargo: 1
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 19
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Estoc
      count: 4
      tons: 13434
      configuration: 7
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 5610.58
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 117
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 6
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 7
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      reserve:
      - Anvil
      - Bodkin
      withdraw_below: 0.1348
      return_at: 0.6079
      emergency_agility: never
      spread: 0.2017
      price_priority: 0.1208
      least_odds: 0.6472
      beams_held_back: 1.0
      screen_hits: meson-screen-first
- weight: 0.004817
  fleet:
    name: Member 49
    ships:
    - name: Anvil
      count: 35
      tons: 14276
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 713.8
      drop_tanks: 6119
      meson_screen: 1
      nuclear_damper: 1
      cargo: 70
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 139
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
      count: 32
      tons: 10501
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4361.37
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 87
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    - name: Cudgel
      count: 32
      tons: 10501
      configuration: 4
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: 6fib
      fuel: 4361.37
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 87
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 5
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 5
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.0365
      emergency_agility: missile-ships
      least_odds: 0.1417
- weight: 0.004649
  fleet:
    name: Member 50
    ships:
    - name: Anvil
      count: 83
      tons: 11100
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 558
      drop_tanks: 4758
      meson_screen: 1
      nuclear_damper: 1
      cargo: 7
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      count: 17
      tons: 8606
      configuration: 4
      armor: 12
      jump: 3
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 3099.1
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 16
      weapons:
      - weapon: missile
        mount: bay-50
        factor: 8
      - weapon: beam laser
        mount: turret
        factor: 7
      - weapon: repulsor
        mount: bay-100
        factor: 6
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      withdraw_below: 0.0365
      emergency_agility: missile-ships
      least_odds: 0.1417
- weight: 0.004141
  fleet:
    name: Member 51
    ships:
    - name: Anvil
      count: 44
      tons: 12635
      configuration: 9
      armor: 18
      jump: 5
      maneuver: 2
      power_plant: 5
      computer: '6'
      fuel: 631.75
      drop_tanks: 5415
      meson_screen: 1
      nuclear_damper: 1
      cargo: 40
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 123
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
      count: 14
      tons: 43012
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 14196.96
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 7
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 9
      - weapon: plasma
        mount: turret
        factor: 5
      - weapon: pulse laser
        mount: turret
        factor: 2
      - weapon: sandcaster
        mount: turret
        factor: 3
        batteries: 17
      carries:
        Cudgel: 2
    - name: Cudgel
      count: 28
      tons: 9169
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 458.45
      meson_screen: 1
      nuclear_damper: 1
      cargo: 56
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 44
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
      - Bodkin
      withdraw_below: 0.0003
      emergency_agility: always
      spread: 0.1846
      meson_priority: 100
- weight: 0.003986
  fleet:
    name: Member 52
    ships:
    - name: Anvil
      count: 12
      tons: 51938
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 17140.54
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 2
    - name: Bodkin
      count: 24
      tons: 11126
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 556.3
      meson_screen: 1
      nuclear_damper: 1
      cargo: 5
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 109
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 3
    - name: Cudgel
      count: 58
      tons: 9064
      configuration: 8
      armor: 15
      jump: 5
      maneuver: 5
      power_plant: 5
      computer: '6'
      fuel: 468.2
      drop_tanks: 3885
      nuclear_damper: 1
      cargo: 11
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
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
      return_at: 0.0163
      emergency_agility: always
      meson_priority: 100
      price_priority: 0.2213
      least_odds: 0.5337
      screen_hits: meson-screen-first
- weight: 0.003429
  fleet:
    name: Member 53
    ships:
    - name: Anvil
      count: 3
      tons: 320629
      configuration: 5
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 105807.57
      cargo: 52
      weapons:
      - weapon: missile
        mount: turret
        factor: 3
        batteries: 111
      - weapon: sandcaster
        mount: turret
        factor: 3
      carries:
        Bodkin: 7
    - name: Bodkin
      count: 21
      tons: 19835
      configuration: 1
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 2197.5
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 24
      spares:
        meson_screen: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 5
        batteries: 75
      - weapon: repulsor
        mount: bay-100
        factor: 6
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.0541
      return_at: 0.8584
      meson_priority: 10
      beams_held_back: 0.041
      weapon_hits: defence-first
      screen_hits: meson-screen-first
- weight: 0.003415
  fleet:
    name: Member 54
    ships:
    - name: Anvil
      count: 7
      tons: 176175
      configuration: 3
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: 6fib
      fuel: 58138.75
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
      - weapon: particle
        mount: bay-50
        factor: 4
      - weapon: plasma
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 7
      carries:
        Bodkin: 2
        Cudgel: 6
    - name: Bodkin
      count: 14
      tons: 11126
      configuration: 9
      armor: 18
      maneuver: 4
      power_plant: 5
      computer: 6fib
      fuel: 556.3
      meson_screen: 1
      nuclear_damper: 1
      cargo: 5
      weapons:
      - weapon: missile
        mount: turret
        factor: 2
        batteries: 108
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
      count: 42
      tons: 9064
      configuration: 9
      armor: 18
      maneuver: 3
      power_plant: 4
      computer: 6fib
      fuel: 385.56
      meson_screen: 1
      nuclear_damper: 1
      cargo: 16
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 8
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
      return_at: 0.0163
      meson_priority: 30
      price_priority: 0.2213
      least_odds: 0.5337
- weight: 0.001906
  fleet:
    name: Member 55
    ships:
    - name: Anvil
      tons: 573766
      configuration: 2
      jump: 3
      maneuver: 1
      power_plant: 3
      computer: '6'
      fuel: 189342.78
      meson_screen: 1
      cargo: 47
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 14
      - weapon: plasma
        mount: turret
        factor: 3
      carries:
        Bodkin: 7
        Cudgel: 7
    - name: Bodkin
      count: 7
      tons: 16809
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: 6fib
      fuel: 1785.9
      nuclear_damper: 1
      frozen_watch: true
      cargo: 11
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 8
        batteries: 17
      - weapon: repulsor
        mount: bay-100
        factor: 6
    - name: Cudgel
      count: 7
      tons: 18761
      configuration: 2
      armor: 11
      maneuver: 6
      power_plant: 10
      computer: '6'
      fuel: 1983.1
      meson_screen: 1
      nuclear_damper: 1
      frozen_watch: true
      cargo: 12
      spares:
        meson_screen: 1
      weapons:
      - weapon: meson
        mount: spinal
        factor: C
      - weapon: missile
        mount: turret
        factor: 6
      - weapon: fusion
        mount: turret
        factor: 6
      - weapon: pulse laser
        mount: turret
        factor: 3
      - weapon: sandcaster
        mount: turret
        factor: 8
        batteries: 18
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
    - name: Dirk
      count: 84
      tons: 4500
      configuration: 2
      armor: 1
      jump: 3
      maneuver: 6
      power_plant: 7
      computer: '6'
      fuel: 1689
      meson_screen: 1
      frozen_watch: true
      cargo: 4
      spares:
        computer: 1
      weapons:
      - weapon: missile
        mount: bay-100
        factor: 9
        batteries: 2
      - weapon: repulsor
        mount: bay-100
        factor: 6
        batteries: 2
      - weapon: sandcaster
        mount: turret
        factor: 7
    doctrine:
      reserve:
      - Anvil
      withdraw_below: 0.5868
      spread: 0.4362
      meson_priority: 10
      price_priority: 0.0643
      least_odds: 0.1096
      screen_hits: meson-screen-first
