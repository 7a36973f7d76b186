name:
  en: Great escape
  zh-CN: 大逃亡
tip:
  en: Open every cage, break the gate and bring the fruit out with you.
  zh-CN: 打开所有笼子，撞开石门，把水果也一起带走。
rules: 2
colours: 5
moves: 26
stones: 5
cages: 11
fruit: 5
stars: [9800, 16500, 20100]
board: |
  .  .  .  F  .  F  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .c .  .  .  .c .  .
  .  .c .  .  .  .  .  .c .
  .  .  .c .c .c .c .c .  .
  .  .c .  .  .  .  .  .c .
  .  .  .  .  .  .  .  .  .
  U  U  ## ## ## ## ## U  U
  _  _  U  U  U  U  U  _  _
