name:
  en: The old oak
  zh-CN: 老橡树
tip:
  en: Moss and stone grip the roots. Dig down the trunk and out to both sides.
  zh-CN: 苔藓和石块缠住了树根。顺着树干往下挖，再向两边清。
rules: 2
colours: 5
moves: 19
collect: {green: 45}
stones: 5
stars: [8000, 13300, 16100]
board: |
  _  .  .  .  .  .  .  .  _
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  .  .  .  .  .  .  .  .  .
  _  .  .  .  .  .  .  .  _
  _  _  M  .  .  .  M  _  _
  _  _  M  ## M  ## M  _  _
  _  M  M  M  ## M  M  M  _
  _  M  ## M  M  M  ## M  _
