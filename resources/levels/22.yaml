name:
  en: Doughnut
  zh-CN: 甜甜圈
tip:
  en: The ring is narrow and has a hard crust, so blasts matter more than matches.
  zh-CN: 圆环很窄，还有一层硬壳，爆炸比普通消除更管用。
rules: 2
colours: 5
moves: 21
stones: 7
stars: [5200, 8600, 10300]
board: |
  _  _  .  .  .  .  .  _  _
  _  .  .  .  .  .  .  .  _
  .  .  #~ .~ .~ .~ #~ .  .
  .  .  .~ _  _  _  .~ .  .
  .  #  .~ _  _  _  .~ #  .
  .  .  .~ _  _  _  .~ .  .
  .  .  #~ .~ .~ .~ #~ .  .
  _  .  .  .  .  .  .  .  _
  _  _  .  .  #  .  .  _  _
