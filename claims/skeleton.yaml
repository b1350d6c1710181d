format: 2
page: skeleton
claims:
  The Skeleton is a / FAQ > per touch: hurts-player.hearts == $1
  infobox > Behaviour / When the player comes:
    - &rises
      scene: open-floor
      steps: [do: "instance_create(oPlayer1.x + 48, oPlayer1.y - 8, oFakeBones)", start, {wait: 200, until: hurt(oPlayer1)}]
      expect: ["ever(any(oFakeBones, sprite_index == sSkeletonCreateL))", ever(goes(oFakeBones) and appears(Skeleton)), moves(left), hurt(oPlayer1)]
  Level generation scatters piles / In every area: spawn-odds(area: jungle, spot: bones).odds == $1
  lead > it dies to any / FAQ > A Skeleton has 1:
    - health.hit-points == $1
    - damage(by: whip|stomping|rock|pistol|shotgun|bomb, state: normal).dies
    - drops.kinds == [Skull]
  Skeleton rising / A pile of bones in / The clip shows a:
    {clip: skeleton/rise, expect: ["first(frames(), global.cemetary)", appears(Skeleton), 'count(within(write(oSkeleton.hp), "objects/oEnemy/collision_oCharacter.gml:6-13")) > 0']}
  A Skeleton starts out:
    scene: open-floor
    steps: [do: "instance_create(200, 160, oBlock); instance_create(200, 144, oFakeBones)", wait: 5, do: with (oBlock) y -= 4000, start, wait: 40]
    expect: abs(change(total(oFakeBones, y)) - 48) <= 1
    control: {steps: [do: "instance_create(200, 160, oBlock); instance_create(200, 144, oFakeBones)", start, wait: 40]}
  When the player is:
    - trigger-range(reaction: rising, axis: height).range == $1
    - trigger-range(reaction: rising, axis: across).range == $2
    - *rises
    - {like: When the player comes, expect: "last(destroy(oFakeBones), image_index < 1 or image_index > image_number - 1) and steps(start(), create(oSkeleton)) > 4"}
  A pile only rises: trigger-range(reaction: rising, axis: height).range < 16
  The pile only does:
    # The view is held to the right of the player, so that the pile is near him and off screen.
    scene: open-floor
    with: {shift: 120}
    steps: [do: "instance_create(oPlayer1.x + 32, oPlayer1.y - 8, oFakeBones)", start, {wait: 3, keep: "with (oGame) view_xview[0] = shift"}]
    expect: always(any(oFakeBones, sprite_index != sSkeletonCreateL))
    control: {with: {shift: 0}}
  A new Skeleton faces:
    scene: pen-with-player
    each: {side: [-1, 1]}
    steps: [wait: 2, do: "instance_create(oPlayer1.x - 8 + 48 * side, oPlayer1.y - 8, oSkeleton)", start, wait: 30]
    expect: ["first(frames(), any(oSkeleton, facing == (side < 0)))", "change(total(oSkeleton, x)) * side < 0"]
  stands for: [state-time(state: starting).lasts == $1, speed(gait: walking).pace == $2, at-obstacle(obstacle: wall).turns]
  It doesn't stop to / A Skeleton walks off:
    - at-obstacle(obstacle: ledge).falls
    - {scene: pen, tiles: {"?": oSkeleton}, keys: "wait 30, start, wait 400", expect: "always(any(oSkeleton, xVel != 0)) and moves(right)"}
  Damage > A pile of bones:
    scene: open-floor
    steps: [do: "instance_create(oPlayer1.x - 8, oPlayer1.y - 8, oFakeBones)", start, wait: 4]
    expect: touches(oFakeBones, oPlayer1) and not hurt(oPlayer1)
    control: hurts-player.hearts > 0
  Skeleton whipped apart / The clip shows the: {clip: skeleton/whip, expect: [moves(right), ever(goes(Skeleton) and oPlayer1.whipping), goes(oSkull)]}
  A skeleton walks at: {clip: skeleton/whip, expect: [count(when(oPlayer1.whipping)) == $1, "count(before(create(oBone), create(oSkull))) == $2", count(create(oSkull)) == 1, goes(oSkull)]}
  A Skeleton that dies: [remains.bones == $1, remains.skulls == 1, remains.tossed, remains.gone]
  Level generation leaves piles: found-in(place: before-olmec).found
  The chance depends on:
    - bones-odds(level: 1, spot: nook).odds > 1 / 39
    - bones-odds(level: 1, spot: ground).odds < 1 / 137
    - bones-odds(level: 15, spot: ground).odds > 1 / 137
  An alcove a space:
    - bones-odds(level: 1, spot: nook).odds == $3 / ($4 - $5)
    - bones-odds(level: 8, spot: nook).odds == $3 / ($4 - $5 * 8)
    - bones-odds(level: 15, spot: nook).odds == $3 / ($4 - $5 * 15)
    - {scene: plain-level, seeds: 3, expect: 'across(least(roofed)) == 1', measure: {roofed: 'least(roll("scripts/scrTreasureGen.gml:80"), is_open(x, y - 16) and not is_open(x, y - 32) and not (is_open(x - 16, y - 16) and is_open(x + 16, y - 16)))'}}
  A tunnel a space:
    - bones-odds(level: 1, spot: tunnel).odds == $1 / ($2 - 1)
    - bones-odds(level: 8, spot: tunnel).odds == $1 / ($2 - 8)
    - bones-odds(level: 15, spot: tunnel).odds == $1 / ($2 - 15)
    - {scene: plain-level, seeds: 3, expect: [some(spots > 0), spots - walled == 0],
       measure: {spots: 'count(roll("scripts/scrTreasureGen.gml:103"))', walled: 'count(roll("scripts/scrTreasureGen.gml:103", not is_open(x - 16, y - 16) and not is_open(x + 16, y - 16)))'}}
  Open ground:
    - bones-odds(level: 1, spot: ground).odds == $1 / ($2 - $3)
    - bones-odds(level: 8, spot: ground).odds == $1 / ($2 - $3 * 8)
    - bones-odds(level: 15, spot: ground).odds == $1 / ($2 - $3 * 15)
  Each pile has a:
    - spawn-odds(area: jungle, spot: bones).odds == $1
    - scene: plain-level
      setup: [{force: 'roll("scripts/scrTreasureGen.gml:80")', to: 1}, {force: 'roll("scripts/scrTreasureGen.gml:103")', to: 1}, {force: 'roll("scripts/scrTreasureGen.gml:124")', to: 1}]
      measure:
        wins: distinct(within(create(oFakeBones), "scripts/scrTreasureGen.gml:126"), last(roll("scripts/scrTreasureGen.gml:126")))
        sides: most(roll("scripts/scrTreasureGen.gml:126"), arg1)
        plain: count(within(create(oBones), "scripts/scrTreasureGen.gml:82-87"))
        skulls: count(within(create(oSkull), "scripts/scrTreasureGen.gml:82-87"))
      unit: odds
      expect: [items(wins) / sides == $1, plain > 0, skulls - plain == 0]
    - &plain {level: "0@0k0\n11111", keys: wait 60, expect: [number(oBones) == 1, number(oSkull) == 1, not appears(Skeleton)], control: {steps: [do: "instance_create(64, 16, oFakeBones)", wait: 60], expect: appears(Skeleton)}}
  On a graveyard level:
    scene: plain-level
    with: {level: 6, graveyard: true}
    setup: [{force: 'roll("scripts/scrTreasureGen.gml:103")', to: side}, {force: 'roll("scripts/scrTreasureGen.gml:124")', to: side}, {force: 'roll("scripts/scrTreasureGen.gml:80")', to: side}]
    measure: {piles: 'count(within(create(oBones), "scripts/scrEntityGen.gml:257"))'}
    search: {for: side, from: 1, to: 28, until: piles == 0}
    expect: side - 1 == $1
  and the graveyard's rooms:
    id: graveyard-piles
    scene: plain-level
    with: {level: 6, graveyard: true}
    seeds: 6
    measure:
      spots: count(roll("scripts/scrRoomGen2.gml:492"))
      rising: count(within(create(oFakeBones), "scripts/scrRoomGen2.gml:490-494"))
    expect: [some(rising > 0), rising - spots == 0]
  In custom levels the:
    - editor-tile.code == "K"
    - {scene: pen, tiles: {"?": K}, keys: wait 30, expect: moves(sideways)}
    - *plain
  The Skeleton's step event: {unchecked: "it is about comments in the code, which no source query reads"}
  For each bone tile:
    like: graveyard-piles
    measure:
      spots: count(roll("scripts/scrRoomGen2.gml:492"))
      rising: count(within(create(oFakeBones), "scripts/scrRoomGen2.gml:490-494"))
      sides: distinct(within(call(rand), "scripts/scrRoomGen2.gml:492"))
      low: sum(nth(roll("scripts/scrRoomGen2.gml:492"), 1), arg0)
      high: sum(nth(roll("scripts/scrRoomGen2.gml:492"), 1), arg1)
    expect: [rising - spots == 0, {spots > 0: low == $1}, {spots > 0: high == $2}, {spots > 0: low == $3}, {spots > 0: high == $4},
             {items(sides) > 1: "item(sides, 1) == $5"}, {items(sides) > 1: "item(sides, items(sides)) == $6"}]
  Touching a Skeleton costs: [hurts-player.hearts == $1, hurts-player.knocked-away, hurts-player.invincible == $2]
  Hit it once with: [blows-to-kill(by: whip|machete|pistol).blows == $1, "damage(by: stomping|rock|bomb, state: normal).dies"]
