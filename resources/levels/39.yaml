name:
  en: Stone fruit
  zh-CN: 石上果
tip:
  en: Each fruit sits on a stone shelf. Break the shelf, and down it comes.
  zh-CN: 每个水果都搁在石台上。打碎石台，它就会掉下来。
rules: 2
colours: 5
moves: 15
stones: 5
stars: [5900, 10300, 13300]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  F  .  .  .  .
  .  .  .  .  ## .  .  .  .
  .  F  .  .  .  .  .  F  .
  .  ## .  .  .  .  .  ## .
  .  .  .  .  .  .  .  .  .
  .  .  .  ## .  ## .  .  .
  .  .  .  .  .  .  .  .  .
  U  U  U  U  U  U  U  U  U
