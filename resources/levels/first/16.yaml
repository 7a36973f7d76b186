name:
  en: Four corners
  zh-CN: 四角
tip:
  en: Corners are the hardest cells to clear. Take every chance there.
  zh-CN: 角落最难消除，有机会就别错过。
colours: 5
moves: 17
stars: [4500, 9000, 11900]
board: |
  .~ .~ .  .  .  .  .~ .~
  .~ .  .  .  .  .  .  .~
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .~ .  .  .  .  .  .  .~
  .~ .~ .  .  .  .  .~ .~
