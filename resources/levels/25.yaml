name:
  en: Pillars
  zh-CN: 石柱
tip:
  en: The pillars part the hall into three. Pull them down, so that rows can match.
  zh-CN: 石柱把大厅隔成了三段。推倒它们，横向才能连线。
rules: 2
colours: 5
moves: 19
stones: 20
stars: [5600, 10300, 13100]
board: |
  _  .  .  .  .  .  .  .  _
  .  .  .  .  .  .  .  .  .
  .  #  ## #  .  #  ## #  .
  .  .  ## .  .  .  ## .  .
  .  .  ## .  .  .  ## .  .
  .  .  ## .  .  .  ## .  .
  .  .  ## .  .  .  ## .  .
  .  #  ## #  .  #  ## #  .
