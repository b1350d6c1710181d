# Names for what the game knows only by number.
format: 1

functions:
  # The object of this name, for a variable of `each`.
  object_by_name: |
    var index;
    for (index = 0; index < 1000; index += 1) if (object_exists(index)) if (object_get_name(index) == arg0) return index;
    return noone;

scenes:
  sounds-named:
    about: no sound is loaded, so all have the same handle; these get their own, for a measure to tell them apart
    steps:
      - do: |
          global.sndGem = "gem"; global.sndCoin = "coin"; global.sndBreak = "break";
          global.sndTrap = "trap"; global.sndChestOpen = "chest"; global.sndGhost = "ghost";
