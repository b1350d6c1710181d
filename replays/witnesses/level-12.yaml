format: 1
about: the idol of level 12 is carried out
begins: {like: fidelity/replays/ice-seed-2.txt, until: 1765}
shows:
  - {key: '8037144f34df', frames: 1861..1861, about: ice-idol-odds}
  - {key: '8790fbc715ce', frames: 1861..1861, about: ice-side-rooms}
replay: |
  frames 1862
  1765 release Z
  1772 release left
  1772 press right
  1782 release right
  1784 press right
  1787 release right
  1789 press right
  1792 release right
  1793 press up
  1794 release up
  1826 press X
  1828 release X
  1861 press X
