# Dangers that more than one page stages: a Boulder, the Ghost, Kali's anger and the player's death.
format: 1

scenes:
  rolling:
    about: a Boulder rolls one `way` from x = `origin`, at `pace`, with the player shut away above; `ahead` is a brick, a hard one or none
    level: "000000000000000000001@1\n00000000000000000000111\n0\n0\n0\n0\n0\n0\n1111111111111111111111111111111111111111"
    with: {way: 1, pace: 4.5, origin: 336, ahead: none, span: 6}
    steps:
      - do: |
          instance_activate_all(); block = noone;
          if (ahead != "none") { block = instance_create(origin - 8 + 20 * way, 128, oBrick); block.invincible = ahead == "hard"; }
          with (instance_create(origin, 128, oBoulder)) { xVel = way * pace; bounced = true; }
      - start
      - wait: span

  haunted-gem:
    about: the Ghost drifts through a block at x = 104 in which a `gem` is buried
    level: "0\n0@0001000\n111111111"
    with: {gem: oSapphireBig}
    steps: [do: "instance_create(104, 40, object_by_name(gem))", wait: 3, do: "instance_create(124, 28, oGhost)", start, wait: 40]

  altar-blown-up:
    about: >
      Kali's altar is blown up after `earlier` others, under her head at (304, 88). The level is dark if `unlit`, and
      has the Ghost if `haunted`.
    scene: arena
    with: {earlier: 0, unlit: 0, haunted: 0}
    steps:
      - {if: haunted, do: global.xtime += 3600000}
      - wait: 2
      - do: |
          global.kaliPunish = earlier; global.darkLevel = unlit; instance_create(304, 88, oKaliHead);
          instance_create(288, 144, oSacAltarLeft); instance_create(304, 144, oSacAltarRight); instance_create(280, 144, oExplosion)
      - start
      - wait: 5

  dead-player:
    about: the player lies dead
    scene: arena
    steps: [do: global.plife = 0, wait: 3]
