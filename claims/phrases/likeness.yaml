# "As a Caveman does": what is said is measured for both monsters.
format: 2

phrases:
  # The other monster is named after the words that it shares, so it is guessed before them.
  with-peer:
    - {say: "", when: {who: [hawkman, mantrap, vampire, yeti, magma-man]}, set: {peer: caveman}}
    - {say: "", when: {who: [fire-frog, zombie]}, set: {peer: frog}}
    - {say: "", when: {who: dead-fish}, set: {peer: piranha}}
    - {say: "", when: {who: piranha}, set: {peer: dead-fish}}
    - {say: "", when: {who: alien}, set: {peer: snake}}
    - {say: "", when: {who: hawkman}, set: {peer: yeti}}
    - {say: "", when: {who: yeti-king}, set: {peer: yeti}}
    - {say: "", when: {who: [yeti-king, alien-boss]}, set: {peer: tomb-lord}}
    - {say: "", when: {who: tomb-lord}, set: {peer: yeti-king}}
  both: [{say: <with-peer>, when: {who: "{subject}"}, set: {who: "{who}|{peer}", unsure: likeness}}]
  alone: [{say: "", set: {who: "{subject}"}}]
  peer: [{say: <a-thing>, when: {this: "{peer}"}}]
  as-peer: ["[,] [just] (as <peer> ['s] does/do/is / like <peer> ['s]) <alone>"]
  like-peer: [{say: "like <a-thing:named-peer> ,", when: {named-peer: monster}}]
  peer-was-named: [{say: "", when: {peer: "{named-peer}"}}]

  does:
    - <both> <not-charging> <moves> <as-peer>
    - <goes-like> <alone>
  moves-more:
    - "(<joint> / [,] but / , so) [it/they] <goes-like> <alone>"
  statement:
    - <like-peer> <who> <both> <peer-was-named> (<not-charging> <moves> / <idle>) <alone> <does-more*>
    - <perhaps-it> <both> <not-charging> <moves> <as-peer> <moves-more*>
  goes-like:
    - say: wanders/walks [about/around] <both> [just] (like <peer> / as <peer> does)
      when: {peer: [caveman, snake], subject: [hawkman, vampire, yeti, alien]}
      likely: ["speed({who}, gait: walking).pace > 0", "pause-odds({who}).chance == 1 / 100", "after-pause({who}).random-direction"]
    - say: moves/jumps/hops [about/around] <both> [just/exactly] (like <peer> / as <peer> does)
      when: {peer: frog, subject: fire-frog}
      likely: ["trigger-range({who}, reaction: jumping).range == 64", "jump({who}).across == 3", "jump-aim({who}).toward"]
    - say: swims [about/around] <both> (like <peer> / as <peer> does)
      when: {peer: piranha}
      likely: "speed({who}, gait: swimming).pace == 1"
