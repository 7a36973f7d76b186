name:
  en: Islands
  zh-CN: 孤岛
tip:
  en: Only a blast can reach an island.
  zh-CN: 只有爆炸才能打到孤岛。
rules: 2
colours: 5
moves: 22
stars: [4100, 8100, 10000]
board: |
  _  .  .  .  .  .  .  .  _
  _  _  .  .  .  .  .  _  _
  .~ _  .  .  .  .  .  _  .~
  _  _  .  .  .  .  .  _  _
  .~ _  .  .  .  .  .  _  .~
  _  _  .  .  .  .  .  _  _
  _  .  .  .  .  .  .  .  _
  _  .  .  .  .  .  .  .  _
