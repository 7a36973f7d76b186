name:
  en: Stones
  zh-CN: 石块
tip:
  en: A match beside a stone breaks it. There is jelly under these.
  zh-CN: 在石块旁边消除就能打碎它。这些石块下面有果冻。
colours: 5
moves: 15
stars: [3000, 6000, 7500]
board: |
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
  .  .  .  .  .  .  .
  .  #~ .  #~ .  #~ .
  .  .  .  .  .  .  .
  .  .  #~ .  #~ .  .
