name:
  en: Sugar rush
  zh-CN: 糖果狂欢
tip:
  en: With four colours, specials come easily. Pair them up and blast the slope away.
  zh-CN: 只有四种颜色，特殊糖果很容易出现。把它们凑成对，炸平这道石坡。
rules: 2
colours: 4
moves: 16
score: 20000
stones: 15
stars: [20000, 25000, 29300]
board: |
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  ##
  .  .  .  .  .  .  ## ##
  .  .  .  .  .  ## ## ##
  .  .  .  .  ## ## ## ##
  .  .  .  ## ## ## ## ##
