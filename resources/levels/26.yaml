name:
  en: The armoury
  zh-CN: 军械库
tip:
  en: Specials lie ready behind the stones. Free them and pair them up for points.
  zh-CN: 石块后面存着特殊糖果。把它们放出来凑成对，才能拿高分。
rules: 2
colours: 6
moves: 20
score: 9000
stars: [9000, 11500, 13200]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  #  #  .  .  .  #  #  .
  #  Rh Gb #  .  #  Bb Yh #
  #  Pv Ob #  .  #  Ob Gv #
  _  #  #  .  *  .  #  #  _
