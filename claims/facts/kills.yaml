# Which deaths count as the player's kills. They are played on a generated level, where the lifetime table is kept.
format: 2

scenes:
  weak-victim:
    about: a victim with one hit point left
    steps:
      - do: if (form != oGiantSpider) instance_create(oPlayer1.x + 64, ground - 32, form); with (form) hp = 1

facts:
  counts-as-kill:
    about: whether its death is counted; it has one hit point left, so that one blow kills it
    for: [victim]
    except: [ghost, magma-man]
    parameters:
      by:
        choices: {pistol: a bullet, spikes: Spikes, lava: Lava, spear-trap: a Spear Trap, inside-block: solid ground}
        sets: {player: [pistol], bullet: [pistol], hazard: [spikes, lava, spear-trap]}
        default: player
    scene: arena
    set: {tool: noone, filling: noone, rows: "1"}
    steps:
      - do: form = $object; pose = "made"; way = "$way"; tool = $tool; filling = $filling; depth_in_tiles = $rows
      - play: attack-begun
      - play: weak-victim
      - start
      - play: attack-by-$way
      - play: aftermath
    measure:
      kills: change(global.kills)
      lifetime: count(write(global.enemyKills))
      _dead: number(victim, self.hp >= 1) == 0
    needs: _dead
    variants:
      - {when: {by: pistol}, set: {way: missile, tool: oPistol}}
      - {when: {by: spikes}, set: {way: spikes}}
      - {when: {by: spear-trap}, set: {way: spears}}
      - {when: {by: lava}, set: {way: filling, filling: oLava}}
      - {when: {by: inside-block}, set: {way: filling, filling: oBlock, rows: "2"}}
      - {when: {by: hazard, thing: [bat, giant-spider, megamouth, piranha, dead-fish, scarab, ufo]}, skip: it does not meet that}
    results:
      counted:
        unit: yes/no
        is: kills > 0
        says: $a killed by $by_words counts toward the player's kills.
        says-not: $a killed by $by_words does not count toward the player's kills.
        words: [count, counts, kills]
        control: "counts-as-kill(Snake, by: pistol).counted"
      recorded:
        unit: yes/no
        is: lifetime > 0
        says: $a killed by $by_words is added to the lifetime statistics.
        says-not: $a killed by $by_words is not added to the lifetime statistics.
        words: [statistics, lifetime, table]
        control: "counts-as-kill(Snake, by: pistol).recorded"
