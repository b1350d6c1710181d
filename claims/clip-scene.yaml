# The replay that a clip's [scene] stands for: it loads the scene's grid as a custom level.
format: 1

grid: {rows: 32, columns: 40, empty: "0", entrance: "@"}

# The scene's other keys. Each may be named in the level file.
numbers:
  lives: {default: 4, least: 1, most: 99}
  bombs: {default: 4, least: 0, most: 99}
  ropes: {default: 4, least: 0, most: 99}

# After the grid: author, music, the three counts, the next level, exit names and sign texts.
file: levels/wiki.lvl
lines: [$grid, WIKI, CAVE, $lives, $bombs, $ropes, "", "0", "0"]

# Skip the intro, open the menu of custom levels, pick the only one and load it.
opening: |
  20 hold X 2
  60 hold X 2
  200 hold f3 2
  228 mouse 180 348
  230 hold mb_left 2
  240 hold enter 2
loaded: customLevelName=WIKI@240..240
first-frame: 241
