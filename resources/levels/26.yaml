rules: 2
colours: 6
moves: 20
score: 9000
stars: [9000, 11500, 13200]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  #  #  .  .  .  #  #  .
  #  Rh Gb #  .  #  Bb Yh #
  #  Pv Ob #  .  #  Ob Gv #
  _  #  #  .  *  .  #  #  _
