name:
  en: The vault
  zh-CN: 金库
tip:
  en: The vault stands empty until you crack it. A bomb beside the wall opens it fast.
  zh-CN: 金库撬开之前是空的。在墙边引爆炸弹糖，开得最快。
rules: 2
colours: 5
moves: 17
stars: [6400, 11200, 13800]
board: |
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   .   .   .   .   .   .   .
  .   .   ##  ##  ##  ##  ##  .   .
  .   .   ##  -~~ -~~ -~~ ##  .   .
  .   .   ##  -~~ -~~ -~~ ##  .   .
  .   .   ##  -~~ -~~ -~~ ##  .   .
  .   .   ##  ##  ##  ##  ##  .   .
