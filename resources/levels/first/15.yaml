name:
  en: The wall
  zh-CN: 石墙
tip:
  en: Break through to reach the jelly below.
  zh-CN: 打通石墙，才能够到下面的果冻。
colours: 5
moves: 17
collect: {blue: 40}
stars: [5500, 11000, 13700]
board: |
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  #  #  #  #  #  #  #  #
  .  .  .  .  .  .  .  .
  .  .~ .~ .~ .~ .~ .~ .
  .  .  .~ .~ .~ .~ .  .
