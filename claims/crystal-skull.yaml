# Phrases read the infobox's value, the rule for it and the editor's tile, so those are not here.
format: 2
page: crystal-skull
scenes:
  tomb: {scene: idol-level, with: {area: graveyard}, steps: [require: number(oCrystalSkull) > 0]}
  skull-lifted:
    about: a skull is lifted `spot` pixels from the level's left edge; `haunted` first lets the Ghost's time run out
    scene: arena
    with: {level: 6, graveyard: true, spot: 200, haunted: false}
    steps:
      - do: put_player(spot, 152); stand(oCrystalSkull, spot - 200)
      - {if: haunted, do: global.xtime += 3600000}
      - wait: 6
      - start
      - play: pick-up
  two-keepers:
    about: two Shopkeepers stand far apart on a shop's floor, and a `ware` is let fall `gap` pixels from one of them
    scene: arena
    with: {level: 6, ware: oCrystalSkull, near: first, gap: 24, floor: oBrickSmooth, patrols: false}
    setup: [{force: 'roll("scripts/scrLevelGen.gml:240")', to: arg1}]
    steps:
      - do: |
          with (oBlock) if (y == 160) y = 176;
          for (column = 1; column < 41; column += 1) instance_create(16 * column, 160, object_by_name(floor));
          keeper = stand(oShopkeeper, 110); other_keeper = stand(oShopkeeper, -110);
          if (patrols) { keeper.status = keeper.PATROL; keeper.counter = 100; }
          if (near != "first") keeper = other_keeper;
          instance_create(keeper.x + gap * sign(200 - keeper.x), 150, object_by_name(ware));
      - start
      - wait: 14
claims:
  The Crystal Skull is:
    - worth(area: jungle).gained == $1
    - found-in(place: restless-dead).found
    - &brings {scene: idol-lifted, with: {area: graveyard}, expect: [held(oCrystalSkull), "steps(when(held(oCrystalSkull)), when(number(oGhost) > 0)) == 0"]}
  Found in The Jungle: found-in(place: jungle|restless-dead).found
  To the code it's:
    - {id: sale, scene: two-keepers, each: {ware: [oGoldIdol, oCrystalSkull]}, measure: {paid: change(global.money + global.collect), sold: count(destroy(oGoldIdol))},
       expect: [sold == 1, 'across(most(paid, ware == "oCrystalSkull") / most(paid, ware == "oGoldIdol")) == $1']}
    - worth.gained > 0
  It takes the Golden: [found-in(place: restless-dead).found, "not found-in(Golden Idol, place: restless-dead).found", *brings]
  Level generation only makes:
    - &jungle-only not found-in(place: mines|ice-caves|temple|olmecs-lair).found
    - found-in(place: jungle).found
    - worth(area: jungle).gained == $2
  Value > The Mines: worth(area: mines).gained == $1
  The Jungle $30,000: worth(area: jungle).gained == $1
  Value > The Ice Caves: worth(area: ice-caves).gained == $1
  Value > The Temple: worth(area: temple).gained == $1
  Each Jungle level has: feature-odds(restless-dead, level: jungle).odds == $1
  On one the Jungle's:
    - spawn-odds(area: jungle, spot: side-room).odds == $2
    - spawn-odds(kalis-altar, area: jungle, spot: side-room).odds == $5
    - scene: burials
      with: {area: jungle}
      measure: {sides: 'most(roll("scripts/scrRoomGen2.gml:79"), arg1)', wins: 'distinct(roll("scripts/scrRoomGen2.gml:81"), last(roll("scripts/scrRoomGen2.gml:79")))',
                path_rooms: 'count(roll("scripts/scrRoomGen2.gml:81-92", not side_room()))'}
      expect: [items(wins) / sides == $3, path_rooms == 0]
    - scene: idol-level
      each: {area: [graveyard, jungle]}
      seeds: 3
      setup: [{force: 'roll("scripts/scrRoomGen2.gml:81")', to: 1}]
      steps: [require: "number(oRoom, side_room()) > 2"]
      measure: {skulls: count(create(oCrystalSkull)), idols: 'count(create(oGoldIdol, it == "oGoldIdol"))', both: 'count(roll("scripts/scrRoomGen2.gml:92", id == first(roll("scripts/scrRoomGen2.gml:81"), id)))'}
      expect: [skulls + idols == $6, (skulls > 0) == (area == "graveyard"), both == 0]
  The room is a:
    - id: room
      scene: tomb
      rolls: roll("scripts/scrRoomGen2.gml:492")
      measure:
        plan: tiles(oCrystalSkull.x - 80, oCrystalSkull.y - 44, 10, 7, "t", oTemple)
        piles: count(within(create(oFakeBones), "scripts/scrRoomGen2.gml:490-494"))
        corners: number(oFakeBones, abs(x + 8 - oCrystalSkull.x) == 40 and (y - oCrystalSkull.y == -12 or y - oCrystalSkull.y == 52))
      expect: ['plan == "tttttttttt/tttttttttt/tt......tt/ttt.tt.ttt/........../ttt.tt.ttt/tt......tt"', piles == $1, corners == $1]
    - tomb-tiles.jars == 0 and tomb-tiles.jar-meant
    - {scene: tomb, steps: [do: "put_player(oCrystalSkull.x, oCrystalSkull.y - 4)", start, {wait: 40, until: number(oSkeleton) > 1}], expect: count(create(oSkeleton)) == 2}
    - expect: ['literal("scripts/scrRoomGen2.gml:492", 1) == $2', 'literal("scripts/scrRoomGen2.gml:492", 2) == $3']
  Crystal skull and the: {no-claim: the clip's title}
  caption > On a Jungle graveyard:
    - {clip: crystal-skull/ghost, expect: [always(global.cemetary), held(oCrystalSkull), ever(number(oSkeleton) > 0)]}
    - {clip: crystal-skull/ghost, expect: count(create(oSkeleton)) > 0, <<: &risen {known: the two that rise do so 11 frames before the clip starts,
       says: "No Skeleton rises in the clip: two have risen before it starts.", words: skeletons rise, fix: skeletons have risen, finding: clip-skeletons}}
    - {<<: *risen, replay: fidelity/replays/item-seed-29-crystal-skull.txt, frames: 900..1199, expect: "count(after(create(oSkeleton), when(held(oCrystalSkull)))) > 0"}
  A ghost drifts in:
    id: drifts
    clip: crystal-skull/ghost
    expect: [held(oCrystalSkull), "first(create(oGhost), x - view_xview[0] - view_wview[0]) >= 0", "ever(moves(oGhost, left) and touches(oGhost, oSolid))", ever(dies(oPlayer1)), "ever(touches(oGhost, oPlayer1) and global.plife < 1 and was(global.plife) > 0)"]
  In the clip the:
    - {like: drifts}
    - {replay: fidelity/replays/item-seed-29-crystal-skull.txt, frames: 1010..1159,
       expect: [held(oCrystalSkull), "first(create(oGhost), x - view_xview[0] - view_wview[0]) >= 0", dies(oPlayer1), "ever(touches(oGhost, oPlayer1) and global.plife < 1 and was(global.plife) > 0)"]}
  It's heavy carried and:
    - carry.heavy
    - scene: arena
      each: {load: [oGoldIdol, oCrystalSkull, oRock]}
      steps: [do: "thing = stand(object_by_name(load), 0); thing.trigger = false", play: pick-up, wait: 6, do: height = thing.y, {hold: X, wait: 1}, wait: 8]
      measure: {way: 'string(height) + " " + string(thing.x) + " " + string(thing.y)', flown: thing.x - 200}
      expect: [flown > 16, 'across(items(distinct(way, load != "oRock"))) == 1', 'across(most(flown, load == "oCrystalSkull") - most(flown, load == "oRock")) < 0']
  Lifting it on a:
    - scene: skull-lifted
      each: {spot: [120, 336, 337, 552]}
      measure:
        ghosts: count(create(oGhost))
        right: first(create(oGhost), x - view_xview[0] - view_wview[0])
        left: first(create(oGhost), view_xview[0] - x - sprite_width)
        down: first(create(oGhost), (y - view_yview[0]) / view_hview[0])
        share: spot / room_width
      expect: [ghosts == $1, down == 0.5, (right >= 0 and right <= 16) == (share > 0.5), (left >= 0 and left <= 16) == (share <= 0.5), "across(most(share, left >= 0)) == $2"]
    - {scene: skull-lifted, with: {haunted: true}, expect: [held(oCrystalSkull), number(oGhost) == 1, count(create(oGhost)) == 0]}
    - {scene: skull-lifted, steps: [play: set-down, do: "with (oCrystalSkull) y -= 4000; stand(oCrystalSkull, 0)", play: pick-up], expect: [count(when(held(oCrystalSkull))) == 2, count(create(oGhost)) == 1]}
    - {scene: skull-lifted, with: {graveyard: false}, expect: [held(oCrystalSkull), count(create(oGhost)) == 0]}
  The Ghost drifts toward / It drifts through walls:
    - hurts-player(Ghost).kills-outright
    - scene: arena
      each: {side: [-1, 1]}
      steps:
        - do: global.plife = 99; instance_create(192 + 48 * side, 112, oBlock); instance_create(192 + 48 * side, 128, oBlock); instance_create(192 + 48 * side, 144, oBlock); instance_create(192 + 90 * side, 96, oGhost)
        - start
        - {wait: 200, until: oPlayer1.dead}
      measure: {nearing: "most(changes(frames(oPlayer1.visible), point_distance(oGhost.x + 8, oGhost.y + 8, oPlayer1.x, oPlayer1.y)))"}
      expect: [nearing < -0.5, "ever(any(oGhost, collision_point(x + 8, y + 8, oSolid, 0, 0)))", dies(oPlayer1), "count(write(global.plife, it > 0)) == 0"]
  Carried to the level's:
    - id: carried-out
      scene: idol-carried-out
      with: {area: graveyard}
      steps: [{wait: 400, until: oTransition.drawLoot == 2}]
      measure:
        taken: count(destroy(oCrystalSkull, self.held))
        paid: change(global.money + global.collect) / first(destroy(oCrystalSkull), self.value)
        skulls: count(write(oSprite.sprite_index, it == sCrystalSkullIco))
        idols: count(write(oSprite.sprite_index, it == sGoldIdolIco))
      expect: [taken == 1, paid == 2, skulls == 1, idols == 0]
  Set down on a:
    - {id: sold, scene: idol-sold, with: {area: graveyard}, steps: [play: carry-out, {wait: 400, until: oTransition.drawLoot == 2}], expect: [in_shop == 1, paid == 2, skulls + idols == 1], measure: {
       in_shop: 'count(destroy(oCrystalSkull, isInShop(x, y) and not self.held))', paid: "change(global.money + global.collect) / first(destroy(oCrystalSkull), self.value)",
       skulls: "count(write(oSprite.sprite_index, it == sCrystalSkullIco))", idols: "count(write(oSprite.sprite_index, it == sGoldIdolIco))"}}
    - {like: sale, expect: [sold == 1, paid > 0]}
    - {like: sale, each: {near: [second]}, expect: sold == 0, control: {each: {near: [first]}}}
    - {like: sale, each: {gap: [200]}, expect: sold == 0, control: {each: {gap: [24]}}}
    - {like: sale, each: {floor: [oBrick]}, expect: sold == 0, control: {each: {floor: [oBrickSmooth]}}}
    - {like: sale, each: {patrols: [true]}, expect: sold == 0, control: {each: {patrols: [false]}}}
  Its type is Gold:
    - {scene: arena, steps: [do: "skull = stand(oCrystalSkull, 64); idol = stand(oGoldIdol, 96)", wait: 1], expect: [now(skull.type) == $1, now(idol.type) == $1]}
    - worth.gained > 0
    - *brings
  The code that holds:
    - expect: ['literal("objects/oItem/step.gml:46", 2) == $1']
    - scene: arena
      each: {renamed: [false, true]}
      steps: [do: "skull = stand(oCrystalSkull, 0); skull.trigger = false", play: pick-up, {if: renamed, do: skull.type = "Crystal Skull"}, wait: 12]
      expect: [held(oCrystalSkull), "last(frames(), skull.y - oPlayer1.y) == 0"]
    - scene: arena
      steps: [do: "for (index = 0; index < 1000; index += 1) if (object_exists(index)) if (object_is_ancestor(index, oItem)) instance_create(400, -2000, index)"]
      expect: ['number(oItem, self.type == "Gold Idol") > 1', 'number(oItem, self.type == "Crystal Skull") == 0']
  One sold to a:
    - {like: sold, expect: [idols == 1, skulls == 0]}
    - {like: carried-out, expect: [idols == 0, skulls == 1]}
  Sold in Lazlo's Kissing:
    replay: fidelity/replays/item-seed-213-crystal-skull-sold.txt
    expect: ['ever(string_pos("LAZLO" + chr(39) + "S KISSING PARLOR", global.message) > 0)', 'count(destroy(oCrystalSkull, isInShop(x, y))) == 1',
             'count(write(oSprite.sprite_index, it == sGoldIdolIco)) == $1', 'count(write(oSprite.sprite_index, it == sCrystalSkullIco)) == 0']
  $30,000 in the Jungle: [worth(area: jungle).gained == $1, *jungle-only, worth(area: mines).gained == $3, worth(area: jungle).gained == 2 * $3]
  FAQ > On a Jungle graveyard: ["not found-in(Golden Idol, place: restless-dead).found", {like: room, expect: [piles == $1, 'has(plan, "tttttttttt")']}]
  Not every graveyard level: {scene: idol-level, with: {area: graveyard, build: false}, seeds: 8, measure: {skulls: number(oCrystalSkull)}, expect: [some(skulls == 0), some(skulls > 0)]}
  The Ghost comes from: [*brings, {scene: skull-lifted, with: {haunted: true}, expect: [held(oCrystalSkull), number(oGhost) == $1]}]
