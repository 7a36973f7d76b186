name:
  en: Canaries
  zh-CN: 金丝雀
tip:
  en: Every canary is yellow. Swap a rainbow with yellow, and all their cages open at once.
  zh-CN: 金丝雀都是黄色的。把彩虹糖和黄色糖果交换，所有笼子会一起打开。
rules: 2
colours: 6
moves: 20
collect: {yellow: 35}
cages: 8
stars: [4000, 7600, 9700]
board: |
  _  .  .  .  _  .  .  .  _
  .  .  .  .  .  .  .  .  .
  .  Yc .  .  Yc .  .  Yc .
  .  .  .  .  .  .  .  .  .
  .  .  Yc .  .  .  Yc .  .
  .  .  .  .  Yc .  .  .  .
  .  Yc .  #  ## #  .  Yc .
  _  .  .  ## *  ## .  .  _
