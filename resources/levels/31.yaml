rules: 2
colours: 6
moves: 22
collect: {purple: 20}
stones: 9
stars: [3000, 6200, 7900]
board: |
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
  .  ## .  ## .  ## .
  .  #  .  #  .  #  .
  .  #  .  #  .  #  .
