name:
  en: Fallen log
  zh-CN: 倒木
tip:
  en: Moss holds candies up, too. Cut through the log to reach the jelly beneath it.
  zh-CN: 苔藓也会托住糖果。把倒木切开，才能够到下面的果冻。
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
