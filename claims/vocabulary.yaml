# What the extraction rules need to know of this game. The scenes are in ../replays/extract.yaml.
format: 1

generator: [scripts/scrInitLevel.gml, objects/oTransition/step.gml]

variables:
  message: [global.message, global.message2]
  level: global.currLevel
  money: global.money + global.collect      # what is collected is counted in a little later
  life: global.plife
  kind: type
  health: hp
  worth: value
  price: cost
  across: xVel
  down: yVel

stocks: {bomb: global.bombs, rope: global.rope, arrow: global.arrows, heart: global.plife}

scenes:
  level: plain-level
  arena: arena
  idle: emptied
  place: stand
  make: made
  touch: touched
  buy: bought
  throw: shot-with
  take: [touched, carried-out]
  near: [beside, overhead]
  others: [approached, lifted, opened, used, stolen, killed, struck, stomped, blown-up, carried-out, flung]

# Kinds of level, in the order in which they are tried. The first of `levels` is preferred.
settings:
  mines: {area: true, words: [Mines], holds: global.levelType == 0, levels: [2, 3, 4, 1]}
  jungle: {area: true, words: [Jungle], holds: global.levelType == 1, levels: [6, 7, 8, 5]}
  ice-caves: {area: true, words: [Ice Caves], holds: global.levelType == 2, levels: [10, 11, 9, 12]}
  temple: {area: true, words: [Temple], holds: global.levelType == 3, levels: [14, 13, 15]}
  lair: {area: true, words: ["Olmec's Lair"], holds: global.levelType == 4, levels: [16]}
  snake-pit: {words: [snake pit], holds: global.snakePit, levels: [2, 3, 4, 1], with: {snakes: true}}
  city: {words: [City of Gold, City], holds: global.cityOfGold, levels: [15], with: {city: true}}
  graveyard: {words: [graveyard, Restless Dead], holds: global.cemetary, levels: [6, 7, 8, 5], with: {graveyard: true}}
  pit: {words: [sacrifice pit, pit], holds: global.sacrificePit, levels: [14, 13, 15], with: {pit: true}}
  dark: {words: [dark], holds: global.darkLevel, levels: [2, 3, 4, 6, 7, 8, 5, 14, 13, 15], with: {dark: "yes"}}
  flooded: {words: [flooded, lake], holds: global.lake, levels: [6, 7, 8, 5], with: {flooded: true}}
  market: {words: [Black Market], holds: global.blackMarket, levels: [6, 7, 8], with: {market: true}}
  yeti-lair: {words: [yeti lair], holds: global.yetiLair, levels: [10, 11, 9], with: {yetis: true}}
  alien-craft: {words: [alien craft, alien ship, mothership], holds: global.alienCraft, levels: [10, 11, 9], with: {aliens: true}}
  shop: {words: [shop], holds: global.shop, levels: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], with: {shop: true}}
  hedjet: {words: [Hedjet], holds: global.hasCrown, with: {hedjet: true}}
sold-in: shop

# How the player hurts a monster.
attacks:
  - {words: [whip], play: struck}
  - {words: [machete], play: struck-with, weapon: oMachete}
  - {words: [mattock], play: struck-with, weapon: oMattock}
  - {words: [stomp], play: stomped}
  - {words: [bullet, pistol], play: shot-with, weapon: oPistol}
  - {words: [thrown item, thrown rock], play: shot-with, weapon: oRock}
  - {words: [explosion], play: blown-up}

# An object is known by its own name and by its `kind`. These are the wiki's other names, the usual object first.
names:
  golden idol: [oGoldIdol]
  idol: [oGoldIdol]
  nugget: [oGoldNugget]
  chunk: [oGoldChunk]
  altar: [oSacAltarLeft]
  spider: [oSpider, oSpiderHang]
  giant spider: [oGiantSpider, oGiantSpiderHang]
  climbing gloves: [oGloves]
  pitcher's mitt: [oMitt]
  parachute: [oParaPickup]
  cape: [oCapePickup]
  jungle's earth: [oLush]
  stone block: [oBlock]
  megamouth: [oJaws]
groups:
  big gem: [oEmeraldBig, oSapphireBig, oRubyBig]
  small gem: [oEmerald, oSapphire, oRuby]

# What is staged for a parent object, where the sentence names none of its kind.
stand-ins: {oEnemy: oSnake, oItem: oRock, oTreasure: oGoldBar}
# These are in every scene already.
present: [oCharacter, oPlayer1, oSolid, oGame, oLevel]
