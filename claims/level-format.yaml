# How the game loads a level of its own editor, and what its keys are called. See docs/levels.md.
format: 1
level:
  path: levels/wiki.lvl
  columns: 40
  rows: 32
  fill: "0"
  entrance: "@"
  line-end: crlf
  # Author, music, the three stocks, the next level, and how many exits and signs have a text.
  footer: |
    WIKI
    CAVE
    $hearts
    $bombs
    $ropes

    0
    0
  stocks: {hearts: 4, bombs: 4, ropes: 4}
  most-stock: 99
  # Skips the intro, opens the list of levels, clicks the only one, and loads it on frame 240.
  opening: |
    frames 241
    20 hold X 2
    60 hold X 2
    200 hold f3 2
    228 mouse 180 348
    230 hold mb_left 2
    240 hold enter 1
  swap: 240
  tiles: {
    "0": empty, "@": oEntrance, "X": oExit, "I": oMsgSign, "1": oBrick, "2": oLush, "w": oWaterSwim, "3": oDark,
    "i": oIce, "d": oDarkFall, "4": oTemple, "l": oLava, "L": oLadderOrange, "P": oLadderTop, "v": oVine,
    "t": oVineTop, "|": oTree, "x": tree-top, ")": oLeaves, "q": oTreeBranch, "B": oPushBlock, "&": oWeb,
    "r": oRock, "j": oJar, "k": oSkull, "b": oBat, "n": oSnake, "s": oSpiderHang, "S": oGiantSpiderHang,
    "K": oSkeleton, "h": oCaveman, "!": oShopkeeper, "f": oFrog, "F": oFireFrog, "z": oZombie, "A": oVampire,
    "p": oPiranha, "{": oJaws, "M": oManTrap, "m": oMonkey, "y": oYeti, "Y": oYetiKing, "a": oAlien, "U": oUFO,
    "E": oAlienBoss, "H": oHawkman, "T": oTombLord, "^": oSpikes, "<": oArrowTrapLeft, ">": oArrowTrapRight,
    "]": oSpearTrapTop, "[": oSpearTrapBottom, "_": oSpringTrap, "+": oSmashTrap, "$": oGoldBar, "*": oGoldBars,
    "#": oGoldIdol, "O": oCrystalSkull, "5": oEmeraldBig, "6": oSapphireBig, "7": oRubyBig, "8": oDiamond,
    "c": oChest, "C": oCrate, "D": oDamsel, ".": oBombBag, ":": oBombBox, "u": oPaste, "R": oRopePile,
    "`": oParaPickup, "o": oCompass, "/": oMachete, "~": oSpringShoes, "V": oSpikeShoes, "}": oBow, "-": oPistol,
    "=": oShotgun, "W": oWebCannon, "%": oSpectacles, "G": oGloves, "g": oMitt, "?": oTeleporter, "(": oMattock,
    "\\": oCapePickup, "J": oJetpack}

# The buttons that the profile's `shipped` keys give.
actions: {up: up, down: down, left: left, right: right, jump: Z, attack: X, item: C, run: shift, bomb: A, rope: S,
  flare: F, pay: P}

# Each ends with its buttons up for a frame, so that the next press counts as a new one.
moves:
  jump: jump 10, wait 1
  hop: jump 1, wait 1
  attack: attack 1, wait 1
  whip: attack 1, wait 20
  lift: press down, wait 4, attack 1, wait 1, release down, wait 4
  drop: lift
  throw: attack
  open: up+attack 1, wait 1
  enter: up 1, wait 1
  bomb: bomb 1, wait 1
  rope: rope 1, wait 1
