# Sacrifices, and what Kali gives for them.
format: 2

phrases:
  body:
    - {say: stunned/living/live/alive, set: {body: stunned}}
    - {say: dead, set: {body: dead}}
  statement:
    - a <body+> <named:who> <sacrificed>
    - {say: "sacrificing a <body> <named:who> adds <number> [to her/kali ['s]] favour/favor", means: "favour({who}, body: {body}).gained == {this}"}
  sacrificed: ["<left-on-altar> is sacrificed [to her/kali] , <adding> [<unless-angry>]"]
  left-on-altar:
    - {say: "left lying still on kali 's altar for <amount-of-time>", means: "favour({who}, body: {body}).wait == {this}"}
  adding:
    - {say: "adding <number> to her favour/favor", means: "favour({who}, body: {body}).gained == {this}"}
    - say: adding <number:whole> to her favour/favor if it/he/she 's/is stunned/alive and <number:part> that if it/he/she 's/is dead
      means: ["favour({who}, body: stunned).gained == {whole}", "favour({who}, body: dead).gained == {whole} * {part}"]
  unless-angry:
    - {say: ", unless (her favour / it) is already <number> or less/lower/below", means: "kali-threshold(of: devouring).devours == {this}"}

  header:
    - {say: "sacrifice/body/victim/offering | stunned/alive/living | dead", set: {table: favour}}
  row:
    - say: <victim+> | [+] <number:stunned> | [+] <number:dead>
      when: {table: favour}
      means: ["favour({who}, body: stunned).gained == {stunned}", "favour({who}, body: dead).gained == {dead}"]
