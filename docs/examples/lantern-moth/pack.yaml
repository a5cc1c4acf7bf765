# An example pack. Copy this folder into the server's packs folder, and reload.
version: 3
name: Lantern Moth
author: Matchblade
description: An example of a boss with its own picture and minion.
packVersion: "1.0"
rules:
  bosses:
    lantern-moth:
      name: The Lantern Moth
      blurb: Beats gusts across the floor and sheds burning dust. Jump the one, and step out of the other.
      picture: moth.png
      # For clients that cannot draw the picture.
      look: gardener
      width: 1.9
      height: 2.7
      speed: 0.09
      heart: 36
      health: 620
      enrageTicks: 4800
      arena:
        look: hollow
        tumors:
          - { x: 0.2, z: 0.5, tier: 3 }
          - { x: 0.8, z: 0.5, tier: 3 }
      attacks:
        buffet: { pattern: sweep, range: 1.6, size: 3, arcDegrees: 180, weight: 3, knockback: 0.7 }
        gust: { pattern: wave, size: 10, width: 0.5, cooldownTicks: 130, weight: 3, damage: 24 }
        dust: { pattern: slam, at: everyone, size: 1.2, cooldownTicks: 120, weight: 2 }
        cocoons: { pattern: sow, countPerTeammate: 0.7, windupTicks: 30, cooldownTicks: 300, weight: 6 }
        mites: { pattern: summon, minion: glow-mite, countPerTeammate: 0.7, cooldownTicks: 450, weight: 6 }
        glare: { pattern: spread, from: normal, size: 2.2, windupTicks: 44, cooldownTicks: 300, weight: 4 }
        beams: { pattern: cross, at: everyone, cooldownTicks: 160, weight: 3 }
      phases:
        - { heartShare: 1, adds: [buffet, gust, dust, cocoons, mites], sowTiers: [1, 2] }
        - { heartShare: 0.66, resistancePercent: 25, adds: [glare], sowTiers: [2, 3], restTicks: 12 }
        - { heartShare: 0.33, resistancePercent: 50, adds: [beams], sowTiers: [3, 4], restTicks: 8 }
  minions:
    glow-mite:
      name: Glow Mite
      # The stock spiderling, turned from violet to amber.
      look: spider
      hue: 135
      saturation: 1.4
      brightness: 1.15
      speed: 0.15
      attack: { pattern: slam, range: 0.7, size: 1.1, windupTicks: 18, cooldownTicks: 50, damage: 14 }
