format: 1
about: the player waits at the exit while an idol is counted in
begins: {like: idol-level-1, until: 640}
shows:
  - {key: '388489f9a692', frames: 649..720, about: cashed-in}
replay: |
  frames 721
  641 press left
  641 press Z
  651 release left
  651 release Z
