name:
  en: Slim pickings
  zh-CN: 精打细算
tip:
  en: Six colours and a cramped dungeon. Make every move count twice.
  zh-CN: 六种颜色，地牢又窄。每一步都要一举两得。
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
