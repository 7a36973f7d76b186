name:
  en: Crossroads
  zh-CN: 十字路口
tip:
  en: Specials made in the middle reach all four arms.
  zh-CN: 中间的特殊糖果能打到四个方向。
rules: 2
colours: 5
moves: 20
collect: {green: 35}
stars: [4800, 9600, 11400]
board: |
  _  _  _  .~ .~ .~ _  _  _
  _  _  _  .  .  .  _  _  _
  _  _  .  .  .  .  .  _  _
  .~ .  .  .  #  .  .  .  .~
  .~ .  .  #  ## #  .  .  .~
  .~ .  .  .  #  .  .  .  .~
  _  _  .  .  .  .  .  _  _
  _  _  _  .  .  .  _  _  _
  _  _  _  .~ .~ .~ _  _  _
