format: 1
words:
  moves:
    takes: [thing, direction]
    help: Its position changes. The direction is `left` or `right`; by default, either
    means: any(thing, direction)
    choices:
      direction: {anywhere: x != was(x), left: x < was(x), right: x > was(x)}
  goes:
    takes: [thing]
    help: One is destroyed
    means: removed(thing) > 0
  touches:
    takes: [thing, target]
    help: Their boxes overlap, or have no pixel between them
    means: any(thing, in_box(self.bbox_left - 1, self.bbox_top - 1, self.bbox_right + 1, self.bbox_bottom + 1, target))
