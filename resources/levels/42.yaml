name:
  en: Cider press
  zh-CN: 榨汁机
tip:
  en: Two slabs lie across the press. A stripe that clears a column cuts through both.
  zh-CN: 榨汁机里横着两层石板。竖向的条纹糖能一次打穿两层。
rules: 2
colours: 5
moves: 19
fruit: 6
stars: [7600, 12300, 15200]
shows: "Gv"
pointer: 1,3 1,4
board: |
  _  .  F  .  G  .  F  .  _
  _  .  Y  G  B  R  .  .  _
  _  .  .  P  Gv .  .  .  _
  _  .  .  .  F  .  .  .  _
  #  #  #  #  #  #  #  #  #
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  U  #  #  #  #  #  #  #  U
  _  U  U  U  U  U  U  U  _
