version: 3
rules:
  minions:
    clapper:
      name: Clapper
      look: whelp
      height: 0.9
      speed: 0.14
      health: 24
      attack: { pattern: slam, range: 0.8, size: 0.9, windupTicks: 18, cooldownTicks: 50, damage: 14 }
  bosses:
    bellringer:
      name: The Bellringer
      blurb: Tolls waves across the floor. Keep your feet light.
      look: charger
      width: 1.9
      height: 2.5
      speed: 0.06
      heart: 36
      health: 620
      enrageTicks: 4800
      arena:
        look: hollow
        tumors:
          - { x: 0.5, z: 0.6, tier: 5 }
        decorations:
          - { kind: painting, x: 0.03, z: 0.04 }
      attacks:
        swipe: { pattern: sweep, range: 1.6, size: 3, weight: 2 }
        toll: { pattern: wave, size: 12, width: 0.5, speed: 0.35, cooldownTicks: 90, weight: 3, damage: 22 }
        rust: { pattern: sow, count: 2, windupTicks: 30, cooldownTicks: 300, weight: 5 }
        peal: { pattern: slam, at: everyone, size: 1.2, cooldownTicks: 140 }
        clappers: { pattern: summon, minion: clapper, countPerTeammate: 0.5, cooldownTicks: 400, weight: 5 }
        crack: { pattern: cross, breaksTumors: true, cooldownTicks: 160, weight: 2 }
      phases:
        - { heartShare: 1, adds: [swipe, toll, rust, peal], sowTiers: [1, 2] }
        - { heartShare: 0.6, resistancePercent: 25, adds: [clappers], sowTiers: [2, 3] }
        - { heartShare: 0.3, resistancePercent: 50, adds: [crack], sowTiers: [3, 4], restTicks: 8 }
