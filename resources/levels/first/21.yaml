name:
  en: Checkers
  zh-CN: 棋盘格
tip:
  en: Look for matches that cover two jellies at once.
  zh-CN: 找一找能同时盖住两块果冻的消除。
colours: 5
moves: 14
collect: {purple: 35}
stars: [5000, 10000, 12700]
board: |
  .  .  .  .  .  .  .  .
  .  .~ .  .~ .  .~ .  .
  .  .  .~ .  .~ .  .~ .
  .  .~ .  .~ .  .~ .  .
  .  .  .~ .  .~ .  .~ .
  .  .~ .  .~ .  .~ .  .
  .  .  .~ .  .~ .  .~ .
  .  .  .  .  .  .  .  .
