# What is particular to the game. Scenes, in ../replays, say how a level is entered.
format: 1
name: Spelunky Classic
version: "1.1"
checksum: d28e322e4aa03b0137485d2c1c3be11899502f2b582b3d22b8939be81f97186c
notice: Spelunky is copyright 2008, 2009 Derek Yu and Mossmouth, LLC.
download: spelunky_1_1_src.zip, from spelunkyworld.com/original.html
steps-per-second: 30
tile: 16

# The projects in the author's zip: the game, and the program that the replays in fidelity/settings are played on.
project: spelunky.gmk
settings-project: config.gmk
settings-checksum: 589321ee9a7fd117c64d55b8e659b1fd58bc59ba595fc9fd6fb9ac1be9ef10c7

# The values of the game's .cfg files, where a replay gives none.
shipped:
  settings: 0 1 0 1 3 15 15
  keys: 38 40 37 39 90 88 67 16 65 83 70 80
  gamepad: 2 1 3 5 7 8 4 6 10

# Scripts that roll a whole number from their first argument to their second.
rolls: [rand]

# The game's own units in stats.json, which the wiki prints without the last letter after a 1.
# Pages are read before any claims, so only the bundled profile's list counts.
counted-units: [hearts, hit points, bombs, ropes, flares]

# The variable that a story's `held` follows, and how a clip's [scene] is staged.
held: oPlayer1.holdItem
clip-scene: clip-scene.yaml

# The variables, of any instance or global, whose changes `wikiproof try` reports.
watched: [hp, status, stunned, dead, held, global.plife, global.bombs, global.rope, global.money, global.kills,
          global.message, global.message2]

# The words, variables and scenes that the extraction rules use.

# How a scene's `level` is loaded, and the names in its `keys`.
levels: level-format.yaml
