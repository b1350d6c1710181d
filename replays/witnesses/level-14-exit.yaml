format: 1
about: level 14 is played to an exit with a monster in view
begins: {like: fidelity/replays/temple-seed-1-gold-door-on-altar.txt, until: 1256}
shows:
  - {key: '13d2d5924d61', frames: 1391..1391, about: temple-idol-odds}
  - {key: 'c4a55d967fcd', frames: 1391..1391, about: temple-side-rooms}
  - {key: 'b4216c339581', frames: 1391..1391, about: "chance, place = level-14"}
  - {key: '52314955ae61', frames: 1758..1758, about: "chance, place = level-15"}
  - {key: 'a9616abeaa85', frames: 1758..1758, about: "room-grid, city = 0"}
  - {key: '83c946b42e57', frames: 1758..1758, about: "no-altar-or-idol-room, city = 0"}
  - {key: '51925fa4d1de', frames: 1758..1758, about: "earth-as-in-temple, city = 0"}
  - {key: 'bf553baf3ad0', frames: 1758..1758, about: "hazards, city = 0"}
  - {key: '73d62962b6db', frames: 1758..1758, about: no-idol-room-in-city}
  - {key: '7b88ea4cf17f', frames: 1758..1758, about: "monster-terms, city = 0"}
  - {key: '13d2d5924d61', frames: 1758..1758, about: temple-idol-odds}
replay: |
  frames 1759
  1324 press up
  1325 release up
  1358 press X
  1360 release X
  1391 press X
  1392 release X
  1392 press shift
  1392 press left
  1403 release shift
  1403 release left
  1409 press left
  1410 press shift
  1410 press Z
  1420 release Z
  1427 release shift
  1427 release left
  1427 press right
  1434 release right
  1434 press down
  1437 press A
  1439 release down
  1439 release A
  1439 press shift
  1439 press right
  1453 release shift
  1453 release right
  1565 press left
  1579 release left
  1585 press left
  1592 release left
  1603 press right
  1610 release right
  1615 press shift
  1615 press left
  1626 release shift
  1627 press shift
  1627 press Z
  1637 release shift
  1637 release left
  1637 release Z
  1637 press right
  1644 release right
  1645 press down
  1645 press Z
  1648 release down
  1648 release Z
  1665 press right
  1679 release right
  1692 press up
  1693 release up
  1725 press X
  1727 release X
  1758 press X
