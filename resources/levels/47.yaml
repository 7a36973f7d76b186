name:
  en: Apple store
  zh-CN: 果窖
tip:
  en: Fruit is stored behind stone at both ends. Open each loft, then see its fruit down.
  zh-CN: 两边的石阁里都存着水果。先打开石阁，再把水果送下去。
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
