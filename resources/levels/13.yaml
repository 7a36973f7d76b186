name:
  en: Sweetheart
  zh-CN: 甜心
tip:
  en: Stripes reach the places where no match fits.
  zh-CN: 放不下三连的角落，可以用条纹糖清除。
rules: 2
colours: 5
moves: 19
collect: {red: 25}
stars: [3500, 7000, 8500]
board: |
  _  .  .  _  _  _  .  .  _
  .  .  .  .  _  .  .  .  .
  .  .  .  .~ .~ .~ .  .  .
  .  .  .~ .~ .~ .~ .~ .  .
  _  .  .  .~ .~ .~ .  .  _
  _  _  .  .  .~ .  .  _  _
  _  _  _  .  .  .  _  _  _
  _  _  _  _  .  _  _  _  _
