rules: 2
colours: 5
moves: 23
collect: {yellow: 50}
fruit: 6
stars: [10900, 17300, 20700]
board: |
  .  F  .  .  F  .  .  F  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  ## #  #  ## ## ## #  #  ##
  U  U  U  U  U  U  U  U  U
