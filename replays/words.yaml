# Words for behaviour. Each is a condition on the state after one frame, so a release's trace can show it.
# A thing's variables are written `self.NAME`, so that a scene's variable of that name does not hide them.
format: 1

words:
  moves:
    takes: [thing, direction]
    help: Its position changes. The direction is `left`, `right`, `up`, `down` or `sideways`; by default, any
    means: any(thing, direction)
    choices:
      direction:
        anywhere: x != was(x) or y != was(y)
        left: x < was(x)
        right: x > was(x)
        up: y < was(y)
        down: y > was(y)
        sideways: x != was(x)

  stays:
    takes: [thing]
    help: It is there, and none of them moves or goes. By itself it means `always(stays(...))`
    means: any(thing, true) and not moves(thing) and not goes(thing)
    alone: always

  turns:
    takes: [thing]
    help: It faces the other way
    means: any(thing, self.facing != was(self.facing))
    # These have no `facing`.
    for:
      oBat: |
        any(thing, self.sprite_index != was(self.sprite_index) and self.sprite_index != sBatHang
                   and was(self.sprite_index) != sBatHang)
      oPiranha: any(thing, self.sprite_index != was(self.sprite_index))

  appears:
    takes: [thing]
    help: One is made. Those that a level starts with do not count
    means: added(thing) > 0

  goes:
    takes: [thing]
    help: One is destroyed, for any reason. Being deactivated does not count
    means: removed(thing) > 0

  # A small monster can lose its last hit point and be destroyed within one frame. Then the kill is counted, or it
  # leaves remains. A hanging spider or a Fire Frog that is replaced by its other form has not died.
  dies:
    takes: [thing]
    help: It loses its last hit point, or is killed outright. One that leaves, is collected or changes form does not die
    means: |
      any(thing, self.hp < 1 and was(self.hp) >= 1)
      or removed(thing, was(self.hp) >= 1
        and (global.kills > was(global.kills)
             or added(oBlood, point_distance(x, y, other.x, other.y) < 48) > 0
             or added(oBone, point_distance(x, y, other.x, other.y) < 48) > 0
             or added(oFireFrogBomb, point_distance(x, y, other.x, other.y) < 48) > 0
             or added(oUFOCrash, point_distance(x, y, other.x, other.y) < 48) > 0)
        and added(oGiantSpider, x == other.x and y == other.y) + added(oSpider, x == other.x and y == other.y)
            + added(oFrog, x == other.x and y == other.y) == 0) > 0
    for:
      oPlayer1: any(thing, self.dead and not was(self.dead))
      # Collecting one leaves the same sparks, and pays.
      oScarab: |
        any(thing, self.hp < 1 and was(self.hp) >= 1)
        or removed(thing, was(self.hp) >= 1 and global.collect <= was(global.collect)
                          and added(oFlareSpark, point_distance(x, y, other.x, other.y) < 48) > 0) > 0

  hurt:
    takes: [thing]
    help: It loses hit points or hearts while alive, or dies
    means: any(thing, self.hp < was(self.hp) and was(self.hp) >= 1) or dies(thing)
    for:
      oPlayer1: any(thing, global.plife < was(global.plife) and was(global.plife) >= 1) or dies(thing)
      # Its hit points are also its timer, and fall by one a step.
      oMagmaMan: any(thing, self.hp < was(self.hp) - 1) or (goes(thing) and added(oMagma) > 1)

  # A corpse in flight has the stunned status too, and so has a Damsel who is carried.
  stunned:
    takes: [thing]
    help: It is alive and stunned
    means: |
      any(thing, self.hp >= 1 and (self.status == 98 or (name(id) == "oDamsel" and self.status == 2 and not self.held)))
    for:
      oPlayer1: any(thing, self.stunned and not self.dead)

  # The game's own test, isCollisionBottom(1), sets variables, so a measure cannot call it.
  grounded:
    takes: [thing]
    help: It has a solid block just under its feet; the player may also stand on a platform
    means: stands_on(thing, oSolid)
    for:
      oPlayer1: |
        any(thing, self.state >= self.STANDING and self.state <= self.LOOKING_UP and stands_on(id, oPlatform))
        or stands_on(thing, oSolid)

  stands_on:
    takes: [thing, floor]
    help: The floor is just under its feet
    means: |
      any(thing, in_box(round(x + self.collisionBoundsOffsetLeftX), round(y + self.collisionBoundsOffsetBottomY),
                        round(x + self.collisionBoundsOffsetRightX - 1), round(y + self.collisionBoundsOffsetBottomY), floor))

  held:
    takes: [thing]
    help: The player is carrying it
    means: any(thing, self.held)

  touches:
    takes: [thing, target]
    help: Their boxes overlap, or have no pixel between them
    means: any(thing, in_box(self.bbox_left - 1, self.bbox_top - 1, self.bbox_right + 1, self.bbox_bottom + 1, target))

  over:
    takes: [thing, target]
    help: The target is at the point just under the middle of its sprite
    means: |
      any(thing, in_box(x - self.sprite_xoffset + self.sprite_width / 2, y - self.sprite_yoffset + self.sprite_height,
                        x - self.sprite_xoffset + self.sprite_width / 2, y - self.sprite_yoffset + self.sprite_height, target))
