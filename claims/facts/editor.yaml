# What the level editor's tiles make.
format: 2

facts:
  editor-tile:
    about: the tile that puts a thing in a custom level
    for: [monster, damsel, shopkeeper, item, weapon, equipment, treasure, trap, terrain]
    level: |
      @
      1
      0000000?
    tiles: {"?": $tile}
    measure:
      placed: number($placed, abs(x - 136) <= 24 and abs(y - 56) <= 24) > 0
      code: string_copy("$tile", 1, min(1, number($placed, abs(x - 136) <= 24 and abs(y - 56) <= 24)))
    variants:
      - when: {thing: [spider, giant-spider]}
        level: |
          @
          100000011
          0000000?
      - when: {thing: [spear-trap, spring-trap]}
        level: |
          @
          1
          0000000?
          00000001
    results:
      placed:
        unit: yes/no
        says: A custom level can hold $a.
        says-not: The tile that is listed for $a does not make one.
        words: [custom level, editor]
        control: editor-tile(Snake).placed
      code: {unit: text, says: "In a custom level, the tile {} makes $a.", words: [tile, code, editor]}
