rules: 2
colours: 6
moves: 20
collect: {yellow: 35}
cages: 8
stars: [4000, 7600, 9700]
board: |
  _  .  .  .  _  .  .  .  _
  .  .  .  .  .  .  .  .  .
  .  Yc .  .  Yc .  .  Yc .
  .  .  .  .  .  .  .  .  .
  .  .  Yc .  .  .  Yc .  .
  .  .  .  .  Yc .  .  .  .
  .  Yc .  #  ## #  .  Yc .
  _  .  .  ## *  ## .  .  _
