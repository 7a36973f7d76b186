name:
  en: Forest brook
  zh-CN: 林间小溪
tip:
  en: A brook of jelly winds between mossy banks. Hold back one bank while you clear the other.
  zh-CN: 果冻小溪流过长满苔藓的两岸。清理一边时，也要压住另一边。
rules: 2
colours: 6
moves: 20
stars: [5300, 9500, 11300]
board: |
  .  .  .  .  .  .  .  .  _
  .  .~ .~ .  .  .  .  .  .
  .  .  .~ .~ .  .  .  M  M
  .  .  .  .~ .~ .  .  M  M
  .  .  .  .  .~ .~ .  .  M
  M  .  .  .  .~ .~ .  .  .
  M  M  .  .  .  .~ .~ .  .
  M  M  M  .  .  .  .~ .~ _
