name:
  en: The vault
  zh-CN: 金库
tip:
  en: A bomb beside the wall opens it fast.
  zh-CN: 在墙边引爆炸弹糖，开得最快。
rules: 2
colours: 5
moves: 16
collect: {yellow: 40}
stars: [5800, 11500, 14200]
board: |
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   ##  ##  ##  ##  ##  .   .
  .   .   ##  .~~ .~~ .~~ ##  .   .
  .   .   ##  .~~ .~~ .~~ ##  .   .
  .   .   ##  ##  ##  ##  ##  .   .
  .   .   .   .   .   .   .   .   .
