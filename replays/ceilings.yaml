# The rolls for what hangs under a block.
format: 1

functions:
  # Whether a block at this point has two open tiles under it.
  open_under: return is_open(arg0, arg1 + 16) and is_open(arg0, arg1 + 32);
  # Whether it suits a Giant Spider, which is two tiles wide.
  suits_wide_hanger: return suits_hanger(arg0, arg1) and open_under(arg0 + 16, arg1);

scenes:
  bare-ceilings:
    about: a dark level that rolls for a shop and allows a Giant Spider, on which every roll for what hangs is made and lost
    scene: plain-level
    with: {shop: true, dark: "yes"}
    setup:
      - {force: 'roll("scripts/scrEntityGen.gml:34")', to: 1}
      - {force: 'roll("scripts/scrEntityGen.gml:52-64")', to: arg1}
      - {force: 'roll("scripts/scrEntityGen.gml:271-272")', to: arg1}
      - {force: 'roll("scripts/scrEntityGen.gml:449")', to: arg1}
