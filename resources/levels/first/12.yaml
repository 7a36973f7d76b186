name:
  en: Iron bands
  zh-CN: 铁箍石块
tip:
  en: A banded stone takes two hits. Blasts count too.
  zh-CN: 带铁箍的石块要打两次，爆炸也算。
colours: 5
moves: 18
collect: {blue: 30, yellow: 30}
stars: [4600, 9200, 11600]
board: |
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  ## ## .  .  .  .  ## ##
  ## ## ## .  .  ## ## ##
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
