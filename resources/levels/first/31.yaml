name:
  en: Slim pickings
  zh-CN: 精打细算
tip:
  en: Six colours and little room. Make every move count twice.
  zh-CN: 六种颜色，空间又小。每一步都要一举两得。
colours: 6
moves: 16
collect: {blue: 18, purple: 18}
stars: [2600, 5200, 6600]
board: |
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  .~ .~ .~ .  .
  .  .  .~ #~ .~ .  .
  .  .  .~ .~ .~ .  .
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
