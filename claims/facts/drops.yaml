# What containers and dead monsters leave.
format: 2

groups:
  crate-loot: [jetpack, cape, shotgun, mattock, teleporter, climbing-gloves, spectacles, web-cannon, pistol, pitchers-mitt,
               paste, spring-shoes, spike-shoes, machete, bomb-box, bow, compass, parachute, rope-pile, bomb-bag]
  jar-loot: [gold-chunk, gold-nugget, big-emerald, big-sapphire, big-ruby, spider, snake]

functions:
  is_a: return arg0 == arg1 or object_is_ancestor(arg0, arg1);
  is_loot: return is_a(arg0, oItem) or is_a(arg0, oTreasure) or is_a(arg0, oEnemy);

scenes:
  jar-thrown:
    about: the player lifts a Jar and throws it at a wall
    steps:
      - do: stand(oJar, 0); instance_create(240, 144, oBlock); instance_create(240, 128, oBlock)
      - play: pick-up
      - wait: 4
      - {hold: X, wait: 1}
      - {wait: 30, until: 'number(oJar, y > 0) == 0'}
  jar-whipped:
    about: the player whips a Jar
    steps:
      - do: stand(oJar, 14)
      - {hold: X, wait: 1}
      - {wait: 30, until: 'number(oJar, y > 0) == 0'}

facts:
  drops:
    about: what one opening, breaking or death leaves, over every side of its rolls
    for: [monster, shopkeeper, damsel, chest, crate, flare-crate, jar]
    except: [ghost, olmec, piranha, dead-fish]
    parameters:
      cause:
        choices: {killed: is killed, opened: is opened, thrown: is thrown at a wall, whipped: is whipped}
    scene: arena
    set: {loot: 'create(oDrawnSprite, is_loot(object_index))'}
    steps:
      - do: with (stand($object, 80)) hp = 0
      - wait: 12
    variants:
      - {when: {thing: [monster, character]}, unless: {cause: killed}, skip: it is no container}
      - {when: {thing: [chest, crate, flare-crate]}, unless: {cause: opened}, skip: it has to be opened}
      - {when: {thing: jar, cause: [killed, opened]}, skip: it has to be broken}
      - {when: {thing: tomb-lord}, with: {level: 13}}
      - when: {thing: giant-spider}
        rolls: ['roll("objects/oGiantSpider/step.gml:18")', 'roll("objects/oGiantSpider/step.gml:20")']
      - {when: {thing: alien-boss}, rolls: ['roll("objects/oAlienBoss/step.gml:16")']}
      - when: {thing: yeti-king}
        rolls: ['roll("objects/oYetiKing/step.gml:25")', 'roll("objects/oYetiKing/step.gml:31")']
        measure: {big: ""}  # only the first of its four is forced
      - {when: {thing: shopkeeper}, rolls: ['roll("objects/oShopkeeper/step.gml:493")']}
      - when: {thing: chest}
        steps: [{do: "stand($object, 0)"}, {hold: up X, wait: 1}, wait: 1]
        rolls:
          - roll("objects/oPlayer1/step.gml:568")
          - roll("objects/oPlayer1/step.gml:582")
          - roll("objects/oPlayer1/step.gml:584")
          - roll("objects/oPlayer1/step.gml:594")
          - roll("objects/oPlayer1/step.gml:596")
        measure: {bombs: count(create(oBomb)), _done: 'any(oChest, self.sprite_index == sChestOpen)'}
      - {when: {thing: [crate, flare-crate, jar]}, measure: {_done: ever(goes($object))}}
      - when: {thing: flare-crate}
        steps: [{do: "stand($object, 0)"}, {hold: up X, wait: 1}, wait: 1]
      # These roll down a chain. Each case lets one link hit, and the last lets none.
      - when: {thing: crate}
        each: {link: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]}
        steps:
          - {force: 'roll("objects/oPlayer1/step.gml:616-636")', to: arg1}
          - {if: link == 1, force: 'roll("objects/oPlayer1/step.gml:617")', to: 1}
          - {if: link == 2, force: 'roll("objects/oPlayer1/step.gml:618")', to: 1}
          - {if: link == 3, force: 'roll("objects/oPlayer1/step.gml:619")', to: 1}
          - {if: link == 4, force: 'roll("objects/oPlayer1/step.gml:620")', to: 1}
          - {if: link == 5, force: 'roll("objects/oPlayer1/step.gml:621")', to: 1}
          - {if: link == 6, force: 'roll("objects/oPlayer1/step.gml:622")', to: 1}
          - {if: link == 7, force: 'roll("objects/oPlayer1/step.gml:623")', to: 1}
          - {if: link == 8, force: 'roll("objects/oPlayer1/step.gml:624")', to: 1}
          - {if: link == 9, force: 'roll("objects/oPlayer1/step.gml:625")', to: 1}
          - {if: link == 10, force: 'roll("objects/oPlayer1/step.gml:626")', to: 1}
          - {if: link == 11, force: 'roll("objects/oPlayer1/step.gml:627")', to: 1}
          - {if: link == 12, force: 'roll("objects/oPlayer1/step.gml:628")', to: 1}
          - {if: link == 13, force: 'roll("objects/oPlayer1/step.gml:629")', to: 1}
          - {if: link == 14, force: 'roll("objects/oPlayer1/step.gml:630")', to: 1}
          - {if: link == 15, force: 'roll("objects/oPlayer1/step.gml:631")', to: 1}
          - {if: link == 16, force: 'roll("objects/oPlayer1/step.gml:632")', to: 1}
          - {if: link == 17, force: 'roll("objects/oPlayer1/step.gml:633")', to: 1}
          - {if: link == 18, force: 'roll("objects/oPlayer1/step.gml:634")', to: 1}
          - {if: link == 19, force: 'roll("objects/oPlayer1/step.gml:635")', to: 1}
          - do: stand($object, 0)
          - {hold: up X, wait: 1}
          - wait: 1
      - when: {thing: jar}
        each: {link: [1, 2, 3, 4, 5, 6, 7, 8], again: [1]}
        steps:
          - {force: 'roll("objects/oJar/destroy.gml:17-23")', to: arg1}
          - {if: link == 1 and again, force: 'roll("objects/oJar/destroy.gml:17")', to: 1}
          - {if: link == 2 and again, force: 'roll("objects/oJar/destroy.gml:18")', to: 1}
          - {if: link == 3 and again, force: 'roll("objects/oJar/destroy.gml:19")', to: 1}
          - {if: link == 4 and again, force: 'roll("objects/oJar/destroy.gml:20")', to: 1}
          - {if: link == 5 and again, force: 'roll("objects/oJar/destroy.gml:21")', to: 1}
          - {if: link == 6 and again, force: 'roll("objects/oJar/destroy.gml:22")', to: 1}
          - {if: link == 7 and again, force: 'roll("objects/oJar/destroy.gml:23")', to: 1}
          - {force: 'roll("objects/oJar/collision_oWhip.gml:9-15")', to: arg1}
          - {if: link == 1, force: 'roll("objects/oJar/collision_oWhip.gml:9")', to: 1}
          - {if: link == 2, force: 'roll("objects/oJar/collision_oWhip.gml:10")', to: 1}
          - {if: link == 3, force: 'roll("objects/oJar/collision_oWhip.gml:11")', to: 1}
          - {if: link == 4, force: 'roll("objects/oJar/collision_oWhip.gml:12")', to: 1}
          - {if: link == 5, force: 'roll("objects/oJar/collision_oWhip.gml:13")', to: 1}
          - {if: link == 6, force: 'roll("objects/oJar/collision_oWhip.gml:14")', to: 1}
          - {if: link == 7, force: 'roll("objects/oJar/collision_oWhip.gml:15")', to: 1}
          - play: jar-$cause
      - {when: {cause: whipped}, each: {again: [0, 1]}}
    measure:
      kinds: distinct($loot)
      made: count($loot)
      small: count(create(oEmerald)) + count(create(oSapphire)) + count(create(oRuby))
      big: count(create(oEmeraldBig)) + count(create(oSapphireBig)) + count(create(oRubyBig))
      nuggets: count(create(oGoldNugget))
      _done: 'ever(goes($object)) or any($object, y > 0 and self.hp < 1)'
    needs: _done
    results:
      kinds:
        unit: things
        says: When $a $cause_words, it can leave {}.
        says-not: When $a $cause_words, it leaves nothing.
        words: [drops, leaves, holds, inside, contents]
        control: drops(Megamouth).count > 0
      count:
        unit: count
        is: made
        says: When $a $cause_words, the number of things that it leaves is {}.
        says-not: When $a $cause_words, it leaves nothing.
        words: [drops, leaves, things, items]
        control: drops(Megamouth).count > 0
      big-gems:
        unit: count
        is: big
        says: When $a $cause_words, the number of big gems that it leaves is {}.
        says-not: When $a $cause_words, it leaves no big gem.
        words: [big gems, gems]
        control: drops(Alien Boss).big-gems > 0
      gold-nuggets:
        unit: count
        is: nuggets
        says: When $a $cause_words, the number of Gold Nuggets that it leaves is {}.
        says-not: When $a $cause_words, it leaves no Gold Nugget.
        words: [nuggets]
        control: drops(Shopkeeper).gold-nuggets > 0
      small-gems:
        unit: count
        is: small + 0 * bombs
        when: bombs == 0
        says: Unless it is a trap, the number of small gems in $a is {}.
        words: [small gems, gems]
      trap-odds:
        unit: odds
        is: odds(bombs > 0)
        says: The odds that $a holds a lit Bomb are {}.
        words: [bomb, trap]
      big-gem-odds:
        unit: odds
        is: odds(big > 0, bombs == 0)
        says: Unless it is a trap, the odds that $a holds a big gem are {}.
        words: [big]

  drop-odds:
    about: the odds of the roll for one thing, once the rolls before it have failed
    for: [crate, jar, chest, yeti-king, giant-spider, alien-boss]
    parameters:
      item: {things: [crate-loot, jar-loot, small-gem, bomb]}
    scene: arena
    set: {chain: "objects/oPlayer1/step.gml:616-636", file: objects/oPlayer1/step.gml, line: 635,
          among: 'is_loot(object_index)', given: once the rolls before it have failed}
    rolls: ['roll("$file:$line")']
    steps:
      - {force: 'roll("$chain")', to: arg1}
      - do: stand($object, 0)
      - {hold: up X, wait: 1}
    variants:
      - {when: {thing: crate}, unless: {item: crate-loot}, skip: no roll is made for it}
      - {when: {thing: jar}, unless: {item: jar-loot}, skip: no roll is made for it}
      - {when: {thing: chest}, unless: {item: [small-gem, big-gem, bomb]}, skip: no roll is made for it}
      - {when: {thing: yeti-king}, unless: {item: [spike-shoes, big-sapphire, rope-pile]}, skip: no roll is made for it}
      - {when: {thing: [giant-spider, alien-boss]}, unless: {item: big-gem}, skip: no roll is made for it}
      - {when: {thing: crate, item: jetpack}, set: {line: 617}}
      - {when: {thing: crate, item: cape}, set: {line: 618}}
      - {when: {thing: crate, item: shotgun}, set: {line: 619}}
      - {when: {thing: crate, item: mattock}, set: {line: 620}}
      - {when: {thing: crate, item: teleporter}, set: {line: 621}}
      - {when: {thing: crate, item: climbing-gloves}, set: {line: 622}}
      - {when: {thing: crate, item: spectacles}, set: {line: 623}}
      - {when: {thing: crate, item: web-cannon}, set: {line: 624}}
      - {when: {thing: crate, item: pistol}, set: {line: 625}}
      - {when: {thing: crate, item: pitchers-mitt}, set: {line: 626}}
      - {when: {thing: crate, item: paste}, set: {line: 627}}
      - {when: {thing: crate, item: spring-shoes}, set: {line: 628}}
      - {when: {thing: crate, item: spike-shoes}, set: {line: 629}}
      - {when: {thing: crate, item: machete}, set: {line: 630}}
      - {when: {thing: crate, item: bomb-box}, set: {line: 631}}
      - {when: {thing: crate, item: bow}, set: {line: 632}}
      - {when: {thing: crate, item: compass}, set: {line: 633}}
      - {when: {thing: crate, item: parachute}, set: {line: 634}}
      - when: {thing: jar}
        set: {chain: "objects/oJar/destroy.gml:17-23", file: objects/oJar/destroy.gml}
        steps: [{force: 'roll("$chain")', to: arg1}, play: jar-thrown]
      - {when: {thing: jar, item: gold-chunk}, set: {line: 17}}
      - {when: {thing: jar, item: gold-nugget}, set: {line: 18}}
      - {when: {thing: jar, item: big-emerald}, set: {line: 19}}
      - {when: {thing: jar, item: big-sapphire}, set: {line: 20}}
      - {when: {thing: jar, item: big-ruby}, set: {line: 21}}
      - {when: {thing: jar, item: spider}, set: {line: 22}}
      - {when: {thing: jar, item: snake}, set: {line: 23}}
      - {when: {thing: chest}, set: {chain: "objects/oPlayer1/step.gml:568", line: 568, given: when it is opened}}
      - {when: {thing: chest, item: small-gem}, set: {line: 584, given: for each small gem}}
      - when: {thing: chest, item: big-gem}
        set: {line: 596, given: for its big gem, among: 'object_index != oEmerald and object_index != oSapphire and object_index != oRuby and is_loot(object_index)'}
        steps:
          - {force: 'roll("$chain")', to: arg1}
          - {force: 'roll("$file:594")', to: 1}
          - do: stand($object, 0)
          - {hold: up X, wait: 1}
      - when: {thing: monster}
        set: {file: objects/$object/step.gml, given: for each gem}
        steps: [{do: "with (stand($object, 80)) hp = 0"}, wait: 2]
      - {when: {thing: giant-spider}, set: {line: 20}}
      - {when: {thing: alien-boss}, set: {line: 16}}
      - when: {thing: yeti-king}
        set: {line: 31, given: for each thing once the rolls before it have failed}
        steps: [{force: 'roll("$file:25")', to: arg1}, {do: "with (stand($object, 80)) hp = 0"}, wait: 2]
      - {when: {thing: yeti-king, item: spike-shoes}, set: {line: 25}}
    measure:
      got: first(create(oDrawnSprite, $among))
    results:
      roll:
        unit: odds
        is: odds(got == "$item_object")
        says: The odds that $a leaves $item_a are {}, $given.
        words: [chance, odds, roll, gives]

stats:
  chest.gems: drops(Chest).small-gems
  alien-boss.gem-drops: drops(Alien Boss).big-gems
  giant-spider.gem-drops: drops(Giant Spider).big-gems
  yeti-king.drops: drops(Yeti King).count
  flare.per-crate: drops(Flare Crate).count
