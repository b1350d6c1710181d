format: 1
about: level 16 is made
begins: {like: fidelity/replays/temple-seed-43.txt, until: 1660}
shows:
  - {key: '8f880f79fc6c', frames: 2006..2006, about: "levels, level = 16"}
  - {key: '3c67213a5374', frames: 2006..2006, about: "part-of-temple, level = 16"}
replay: |
  frames 2007
  1660 release up
  1660 press X
  1662 release X
  1715 press right
  1729 release right
  1736 press left
  1743 release left
  1753 press down
  1756 press A
  1758 release down
  1758 release A
  1758 press shift
  1758 press right
  1772 release shift
  1772 release right
  1884 press left
  1898 release left
  1906 press left
  1920 release left
  1922 press right
  1932 release right
  1939 press up
  1940 release up
  1972 press X
  1974 release X
  2006 press X
