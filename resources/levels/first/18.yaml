name:
  en: Hourglass
  zh-CN: 沙漏
tip:
  en: Matches in the lower half move the upper half too.
  zh-CN: 在下半部消除，也会带动上半部。
colours: 5
moves: 17
stars: [3300, 6600, 8000]
board: |
  .  .  .  .  .  .  .  .  .
  _  .  .  .  .  .  .  .  _
  _  _  .  .  .  .  .  _  _
  _  _  _  .  .  .  _  _  _
  _  _  .  .~ .~ .~ .  _  _
  _  .  .~ .~ .~ .~ .~ .  _
  .  .~ .~ .~ .~ .~ .~ .~ .
