name:
  en: Islands
  zh-CN: 孤岛
tip:
  en: Only a blast can reach the watchtowers on the islands. Knock down any six.
  zh-CN: 只有爆炸才能打到孤岛上的哨塔。打掉任意六座即可。
rules: 2
colours: 5
moves: 20
stones: 6
stars: [3800, 7100, 8300]
board: |
  _  _  .  .  .  .  .  _  _
  #  _  .  .  .  .  .  _  #
  _  _  .  .  .  .  .  _  _
  #  _  .  .  Rh .  .  _  #
  _  _  .  .  .  .  .  _  _
  #  _  .  .  .  .  .  _  #
  _  _  .  .  .  .  .  _  _
  _  _  _  _  _  _  _  _  _
  _  _  #  _  #  _  #  _  _
