# What facts are about, each under the slug of its wiki page.
format: 2

things:
  # Monsters
  alien: {name: Alien, objects: oAlien, tile: a, is: monster}
  alien-boss: {name: Alien Boss, objects: oAlienBoss, tile: E, is: monster, names: Alien Bosses}
  bat: {name: Bat, objects: oBat, tile: b, is: monster}
  caveman: {name: Caveman, objects: oCaveman, tile: h, is: monster, names: Cavemen}
  dead-fish: {name: Dead Fish, objects: oDeadFish, is: monster}
  fire-frog: {name: Fire Frog, objects: oFireFrog, tile: F, is: monster}
  frog: {name: Frog, objects: oFrog, tile: f, is: monster}
  ghost: {name: Ghost, objects: oGhost, is: monster, a: the Ghost}
  giant-spider: {name: Giant Spider, objects: [oGiantSpider, oGiantSpiderHang], tile: S, is: monster, set: {placed: oGiantSpiderHang}}
  hawkman: {name: Hawkman, objects: oHawkman, tile: H, is: monster, names: Hawkmen}
  magma-man: {name: Magma Man, objects: oMagmaMan, is: monster, names: Magma Men}
  mantrap: {name: Mantrap, objects: oManTrap, tile: M, is: monster}
  megamouth: {name: Megamouth, objects: oJaws, tile: '{', is: monster, a: Megamouth}
  monkey: {name: Monkey, objects: oMonkey, tile: m, is: monster}
  olmec: {name: Olmec, objects: oOlmec, is: monster, a: Olmec}
  piranha: {name: Piranha, objects: oPiranha, tile: p, is: monster}
  scarab: {name: Scarab, objects: oScarab, is: monster}
  skeleton: {name: Skeleton, objects: oSkeleton, tile: K, is: monster}
  snake: {name: Snake, objects: oSnake, tile: n, is: monster}
  spider: {name: Spider, objects: [oSpider, oSpiderHang], tile: s, is: monster, set: {placed: oSpiderHang}}
  tomb-lord: {name: Tomb Lord, objects: oTombLord, tile: T, is: monster}
  ufo: {name: UFO, objects: oUFO, tile: U, is: monster, a: a UFO}
  vampire: {name: Vampire, objects: oVampire, tile: A, is: monster}
  yeti: {name: Yeti, objects: oYeti, tile: y, is: monster}
  yeti-king: {name: Yeti King, objects: oYetiKing, tile: Y, is: monster}
  zombie: {name: Zombie, objects: oZombie, tile: z, is: monster}

  # Characters
  spelunker: {name: Spelunker, objects: oPlayer1, is: character, names: player, a: the player}
  damsel: {name: Damsel, objects: oDamsel, tile: D, is: character}
  shopkeeper: {name: Shopkeeper, objects: oShopkeeper, tile: '!', is: character}
  tunnel-man: {name: Tunnel Man, objects: oTunnelMan, is: character, a: the Tunnel Man}
  kali: {name: Kali, objects: oKaliHead, is: character, a: Kali}

  # Items
  arrow: {name: Arrow, objects: oArrow, is: item}
  ball-and-chain: {name: Ball and Chain, objects: oBall, is: item}
  bomb: {name: Bomb, objects: oBomb, is: item}
  bomb-bag: {name: Bomb Bag, objects: oBombBag, tile: '.', is: item}
  bomb-box: {name: Bomb Box, objects: oBombBox, tile: ':', is: item, names: Bomb Boxes}
  chest: {name: Chest, objects: oChest, tile: c, is: item}
  crate: {name: Crate, objects: oCrate, tile: C, is: item}
  dice: {name: Die, objects: oDice, is: item, names: Dice}
  fish-bone: {name: Fish Bone, objects: oFishBone, is: item}
  flare: {name: Flare, objects: oFlare, is: item}
  flare-crate: {name: Flare Crate, objects: oFlareCrate, is: item, names: crate of flares}
  jar: {name: Jar, objects: oJar, tile: j, is: item}
  key: {name: Key, objects: oKey, is: item}
  lamp: {name: Lamp, objects: [oLampItem, oLampRedItem, oLamp, oLampRed], is: item}
  locked-chest: {name: Locked Chest, objects: oLockedChest, is: item}
  mattock-head: {name: Mattock Head, objects: oMattockHead, is: item}
  rock: {name: Rock, objects: oRock, tile: r, is: item}
  rope: {name: Rope, objects: [oRopeThrow, oRope], is: item}
  rope-pile: {name: Rope Pile, objects: oRopePile, tile: R, is: item}
  skull: {name: Skull, objects: oSkull, tile: k, is: item}

  # Weapons
  whip: {name: Whip, objects: [oWhip, oWhipPre], is: weapon, a: the Whip}
  bow: {name: Bow, objects: oBow, tile: '}', is: weapon}
  machete: {name: Machete, objects: oMachete, tile: '/', is: weapon}
  mattock: {name: Mattock, objects: oMattock, tile: '(', is: weapon}
  pistol: {name: Pistol, objects: oPistol, tile: '-', is: weapon}
  sceptre: {name: Sceptre, objects: oSceptre, is: weapon, a: the Sceptre}
  shotgun: {name: Shotgun, objects: oShotgun, tile: '=', is: weapon}
  teleporter: {name: Teleporter, objects: oTeleporter, tile: '?', is: weapon}
  web-cannon: {name: Web Cannon, objects: oWebCannon, tile: W, is: weapon}

  # Equipment
  ankh: {name: Ankh, objects: oAnkh, is: equipment, a: the Ankh}
  cape: {name: Cape, objects: oCapePickup, tile: '\', is: equipment}
  climbing-gloves: {name: Climbing Gloves, objects: oGloves, tile: G, is: equipment, names: Gloves, a: a pair of Climbing Gloves}
  compass: {name: Compass, objects: oCompass, tile: o, is: equipment, names: Compasses}
  hedjet: {name: Hedjet, objects: oCrown, is: equipment, a: the Hedjet}
  jetpack: {name: Jetpack, objects: oJetpack, tile: J, is: equipment}
  jordans: {name: Jordans, objects: oJordans, is: equipment, a: a pair of Jordans}
  kapala: {name: Kapala, objects: oKapala, is: equipment, a: the Kapala}
  parachute: {name: Parachute, objects: oParaPickup, tile: '`', is: equipment}
  paste: {name: Paste, objects: oPaste, tile: u, is: equipment, a: Paste}
  pitchers-mitt: {name: Pitcher's Mitt, objects: oMitt, tile: g, is: equipment, names: Mitt}
  spectacles: {name: Spectacles, objects: oSpectacles, tile: '%', is: equipment, a: a pair of Spectacles}
  spike-shoes: {name: Spike Shoes, objects: oSpikeShoes, tile: V, is: equipment, a: a pair of Spike Shoes}
  spring-shoes: {name: Spring Shoes, objects: oSpringShoes, tile: '~', is: equipment, a: a pair of Spring Shoes}
  udjat-eye: {name: Udjat Eye, objects: oUdjatEye, is: equipment, a: the Udjat Eye}

  # Treasure
  big-emerald: {name: Big Emerald, objects: oEmeraldBig, tile: '5', is: [treasure, big-gem]}
  big-sapphire: {name: Big Sapphire, objects: oSapphireBig, tile: '6', is: [treasure, big-gem]}
  big-ruby: {name: Big Ruby, objects: oRubyBig, tile: '7', is: [treasure, big-gem], names: Big Rubies}
  emerald: {name: Emerald, objects: oEmerald, is: [treasure, small-gem]}
  sapphire: {name: Sapphire, objects: oSapphire, is: [treasure, small-gem]}
  ruby: {name: Ruby, objects: oRuby, is: [treasure, small-gem], names: Rubies}
  diamond: {name: Diamond, objects: oDiamond, tile: '8', is: treasure}
  gold-bar: {name: Gold Bar, objects: oGoldBar, tile: '$', is: treasure}
  gold-bars: {name: Gold Bars, objects: oGoldBars, tile: '*', is: treasure, a: a stack of Gold Bars}
  gold-chunk: {name: Gold Chunk, objects: oGoldChunk, is: treasure}
  gold-nugget: {name: Gold Nugget, objects: oGoldNugget, is: treasure, names: nugget}
  golden-idol: {name: Golden Idol, objects: oGoldIdol, tile: '#', is: treasure, names: Idol}
  crystal-skull: {name: Crystal Skull, objects: oCrystalSkull, tile: O, is: treasure}

  # Traps
  arrow-trap: {name: Arrow Trap, objects: [oArrowTrapLeft, oArrowTrapRight, oArrowTrapLeftLit, oArrowTrapRightLit], tile: '<', is: trap}
  boulder: {name: Boulder, objects: oBoulder, is: trap}
  ceiling-trap: {name: Ceiling Trap, objects: oCeilingTrap, is: trap}
  falling-platform: {name: Falling Platform, objects: oDarkFall, tile: d, is: trap}
  lava: {name: Lava, objects: oLava, tile: l, is: trap, a: Lava}
  smash-trap: {name: Smash Trap, objects: [oSmashTrap, oSmashTrapLit], tile: '+', is: trap}
  spear-trap: {name: Spear Trap, objects: [oSpearTrapTop, oSpearTrapBottom, oSpearTrapLit], tile: ']', is: trap}
  spikes: {name: Spikes, objects: oSpikes, tile: '^', is: trap, a: Spikes}
  spring-trap: {name: Spring Trap, objects: oSpringTrap, tile: '_', is: trap}
  trap-block: {name: Trap Block, objects: oTrapBlock, is: trap}
  web: {name: Web, objects: oWeb, tile: '&', is: trap}

  # Terrain
  block: {name: Block, objects: oBlock, is: terrain}
  ice: {name: Ice, objects: oIce, tile: i, is: terrain, a: Ice}
  kalis-altar: {name: Kali's Altar, objects: [oSacAltarLeft, oSacAltarRight], is: terrain, a: Kali's Altar}
  ladder: {name: Ladder, objects: oLadderOrange, tile: L, is: terrain}
  moai: {name: Moai, objects: oMoai, is: terrain, a: the Moai}
  push-block: {name: Push Block, objects: oPushBlock, tile: B, is: terrain}
  thin-ice: {name: Thin Ice, objects: oThinIce, is: terrain, a: Thin Ice}
  water: {name: Water, objects: [oWater, oWaterSwim], tile: w, is: terrain, a: Water}

  # Areas
  mines: {name: Mines, is: area, a: the Mines}
  jungle: {name: Jungle, is: area, a: the Jungle}
  ice-caves: {name: Ice Caves, is: area, a: the Ice Caves}
  temple: {name: Temple, is: area, a: the Temple}
  olmecs-lair: {name: Olmec's Lair, is: area, a: Olmec's Lair}

  # Kinds of level, and rooms
  black-market: {name: Black Market, is: place, a: the Black Market}
  city-of-gold: {name: City of Gold, is: place, a: the City of Gold}
  dark-level: {name: dark level, is: place}
  flooded-level: {name: flooded level, is: place}
  mothership: {name: Mothership, is: place, names: alien craft, a: the Mothership}
  restless-dead: {name: Restless Dead level, is: place, names: [Restless Dead, graveyard level]}
  sacrifice-pit: {name: sacrifice pit, is: place}
  snake-pit: {name: snake pit, is: place}
  yeti-lair: {name: yeti lair, is: place}
  tutorial: {name: Tutorial, is: place, a: the Tutorial}

  # Shops
  bomb-shop: {name: Bomb Shop, is: shop}
  clothing-shop: {name: Clothing Shop, is: shop}
  dice-house: {name: Dice House, is: shop}
  general-store: {name: General Store, is: shop}
  kissing-parlor: {name: Kissing Parlor, is: shop}
  rare-shop: {name: Rare Shop, is: shop}
  weapon-shop: {name: Weapon Shop, is: shop}
