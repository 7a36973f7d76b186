rules: 2
colours: 5
moves: 16
stones: 4
stars: [6100, 11100, 14400]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  ## M  M  M  M  M  M  M  ##
  ## M  M  M  M  M  M  M  ##
  -  -  -~ -~ -~ -~ -~ -  -
  _  -  -~ -~ -~ -~ -~ -  _
