name:
  en: Doughnut
  zh-CN: 甜甜圈
tip:
  en: The ring is narrow, so blasts matter more than matches.
  zh-CN: 圆环很窄，爆炸比普通消除更管用。
rules: 2
colours: 5
moves: 19
collect: {red: 35, purple: 35}
stars: [5000, 10000, 12400]
board: |
  _  .  .  .  .  .  .  .  _
  .  .  .  .  .  .  .  .  .
  .  .  .~ .~ .~ .~ .~ .  .
  .  .  .~ _  _  _  .~ .  .
  .  .  .~ _  _  _  .~ .  .
  .  .  .~ _  _  _  .~ .  .
  .  .  .~ .~ .~ .~ .~ .  .
  .  .  .  .  .  .  .  .  .
  _  .  .  .  .  .  .  .  _
