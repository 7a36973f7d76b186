rules: 2
colours: 5
moves: 22
stars: [6400, 10600, 12900]
board: |
  _  _  .  .  .  .  .  _  _
  F  F  #  .  .  .  #  F  F
  ## ## #  .  .  .  #  ## ##
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  U  U  U  U  U  U  U  U  U
