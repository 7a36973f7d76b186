name:
  en: Iron bands
  zh-CN: 铁箍石块
tip:
  en: A banded stone takes two hits. Blasts count too.
  zh-CN: 带铁箍的石块要打两次，爆炸也算。
rules: 2
colours: 5
moves: 18
stones: 12
stars: [3600, 6500, 8300]
shows: "## #"
pointer: 1,4 1,3
board: |
  _  .  .  G  R  .  .  _
  G  B  B  Y  B  P  .  .
  .  ## ## ## ## ## ## .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  ## ## ## ## ## ## .
  _  .  .  .  .  .  .  _
