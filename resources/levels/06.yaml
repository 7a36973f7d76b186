name:
  en: Jelly
  zh-CN: 果冻
tip:
  en: Clear a candy on each jelly to wipe it away.
  zh-CN: 在每块果冻上消除一次糖果，就能把它擦掉。
rules: 2
colours: 5
moves: 13
collect: {red: 15}
stars: [2700, 5400, 6700]
board: |
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  .~ .~ .~ .  .
  .  .  .~ .~ .~ .  .
  .  .  .~ .~ .~ .  .
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
