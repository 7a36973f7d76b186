name:
  en: Pillars
  zh-CN: 石柱
tip:
  en: Open the pillars first, so that rows can match.
  zh-CN: 先打通石柱，横向才能连线。
colours: 5
moves: 16
stars: [4100, 8200, 10500]
board: |
  .  .  .  .  .  .  .  .  .
  .  .  #  .  .  .  #  .  .
  .  .  #  .  .  .  #  .  .
  .  .  ## .  .  .  ## .  .
  .~ .  ## .  .~ .  ## .  .~
  .~ .  ## .  .~ .  ## .  .~
  .~ .  #~ .  .~ .  #~ .  .~
